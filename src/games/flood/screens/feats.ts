import type { Feat } from '../../../engine/contract/stamp.ts';
import { phrase } from '../../../messages/phrase.ts';

const perfectOn = (side: number): Pick<Feat, 'how' | 'variant' | 'holds'> => ({
  how: phrase('stamp.floodPerfect', { side }),
  variant: String(side),
  holds: ({ facts }) => facts.moves === facts.best,
});

export default [
  {
    ...perfectOn(8),
    name: 'stamp.drop',
    fill: 'M20 4c6 8 10 13 10 18a10 10 0 0 1-20 0c0-5 4-10 10-18z',
    lines: 'M15 22a5 5 0 0 0 5 5M4 32q16 10 32 0',
  },
  {
    ...perfectOn(14),
    name: 'stamp.tide',
    fill: 'M4 29C8 12 17 5 26 6c5 1 8 5 7 9-4-4-10-1-9 5 1 5 6 8 12 9z',
    lines: 'M4 35q4-4 8 0t8 0 8 0 8 0M13 25q2-9 8-12',
  },
] satisfies Feat[];
