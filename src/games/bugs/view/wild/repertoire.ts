// How to draw every creature, and the marks that only they leave.
import { creatures, type BugKind } from '../../creatures.ts';
import type { BugArt } from '../art/anatomy.ts';
import { GOLD, WHITE } from '../art/drawing.ts';
import { picnicArt } from '../art/picnic.ts';
import { around, TURN, type Brush } from '../brush.ts';
import { paintOver } from '../paint-marks.ts';
import { paintBug, type Repertoire } from '../paint.ts';
import type { Mark, Walker } from '../scene.ts';
import { beetle, fly, marcher } from './garden.ts';
import { butterfly, thief } from './meadow.ts';
import { caterpillar, firefly, GLOW, grub, queen } from './night.ts';
import { spark, swatter } from './props.ts';

const art: Record<BugKind, BugArt> = {
  ...picnicArt,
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

/** A ring round a bug that takes many taps: one arc for each flinch still to come. */
function paintHealth({ pen, moveTo, strokeWithEdge }: Brush, bug: Walker, arcs: number) {
  const radius = 62;
  moveTo(bug);
  if (bug.look === 'guarded') {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, TURN);
    pen.fillStyle = '#bfe6ff73';
    pen.fill();
  }
  for (let arc = 0; arc < bug.health * arcs - 1e-9; arc++) {
    const start = (arc / arcs - 0.25) * TURN + 0.1;
    pen.beginPath();
    pen.arc(
      0,
      0,
      radius,
      start,
      start + Math.min(1, bug.health * arcs - arc) * (TURN / arcs - 0.2),
    );
    strokeWithEdge(bug.look === 'guarded' ? WHITE : GOLD, 5);
  }
}

function paintCreature(brush: Brush, bug: Walker) {
  const { sprites, stamp } = brush;
  const { glow, taps = 1, flinch } = creatures[bug.kind];
  const behind = bug.angle - TURN / 4;
  if (glow) stamp(sprites.haze('halo', 92, GLOW, 'a0'), around(bug, behind, 14));
  const scale = paintBug(brush, bug);
  if (bug.load) stamp(sprites.food(bug.load), around(bug, behind, 31 * scale), 0.8 * scale);
  if (flinch?.guarded) paintHealth(brush, bug, taps / flinch.every);
}

function paintAnyMark(brush: Brush, mark: Mark, age: number): void {
  const { pen, sprites, still, stamp, eased } = brush;
  paintOver(brush, mark, age);
  switch (mark.type) {
    case 'spark':
      return stamp(sprites.plain('spark', 56, spark), mark, 0.5 + 0.5 * eased(age * 2), mark.x);
    case 'flight': {
      const rise = still ? 0 : age;
      const wings = sprites.bug(mark.kind, 'hurt', rise * 7);
      return stamp(wings, { x: mark.x, y: mark.y - 150 * rise * rise }, 1 + rise, mark.angle);
    }
    case 'rescue': {
      const { to } = mark;
      const share = eased(age);
      const hop = Math.sin(share * Math.PI);
      const place = { x: mark.x + (to.x - mark.x) * share, y: mark.y + (to.y - mark.y) * share };
      pen.globalAlpha = 1;
      return stamp(sprites.food(mark.kind), place, 1 + hop * 0.4, share * TURN);
    }
    case 'swat': {
      const falling = 1 - eased(age * 4);
      return stamp(
        sprites.plain('swatter', 144, swatter, Math.min(2.6, brush.width / 150)),
        mark,
        1 + falling,
        -0.3 - falling * 0.6,
      );
    }
  }
}

export const wild: Repertoire = { art, paintBug: paintCreature, paintOver: paintAnyMark };
