import type { BugKind } from '../../model/creatures.ts';
import type { BugArt } from './anatomy.ts';
import { beetle, fly, marcher } from './garden.ts';
import { butterfly, thief } from './meadow.ts';
import { caterpillar, firefly, grub, queen } from './night.ts';
import { ant, bee, ladybug } from './picnic.ts';

export const bugArt: Record<BugKind, BugArt> = {
  ant: { pose: ant, scale: 0.92, splat: '#a98be0' },
  ladybug: { pose: ladybug, scale: 0.92, splat: '#ff8a7a' },
  bee: { pose: bee, scale: 0.92, splat: '#f5b400', flies: true },
  beetle: { pose: beetle, scale: 1, splat: '#6cc0f5' },
  fly: { pose: fly, scale: 0.92, splat: '#7fcfae', flies: true },
  marcher: { pose: marcher, scale: 0.66, splat: '#ff9d66' },
  butterfly: {
    pose: butterfly,
    scale: 0.86,
    splat: '#ff9cc8',
    side: 90,
    flies: true,
    topmost: true,
  },
  thief: { pose: thief, scale: 1.04, splat: '#d9a066' },
  firefly: { pose: firefly, scale: 0.92, splat: '#d7ee58' },
  caterpillar: {
    pose: caterpillar,
    scale: 0.94,
    splat: '#a6e05f',
    side: 82,
    shift: 10,
    splits: true,
  },
  grub: { pose: grub, scale: 0.74, splat: '#a6e05f' },
  queen: { pose: queen, scale: 1.6, splat: '#e8708c', side: 80, shift: 3 },
};
