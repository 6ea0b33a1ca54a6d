import { creatures } from '../../model/creatures.ts';
import { bugArt } from '../art/bugs.ts';
import { GOLD, WHITE } from '../art/drawing.ts';
import { GLOW } from '../art/night.ts';
import { around, TURN, type Brush } from './brush.ts';
import type { Walker } from './scene.ts';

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

/** Draws a bug with its glow, its shadow, its load and its health, where it has them. */
export function paintBug(brush: Brush, bug: Walker): void {
  const { sprites, still, stamp, eased, width, height } = brush;
  const { x, y, kind, look, angle } = bug;
  const { glow, taps = 1, flinch } = creatures[kind];
  const behind = angle - TURN / 4;
  // A bug grows as it climbs over the edge.
  const scale = 0.5 + 0.5 * eased(Math.min(x + 4, y, width - x + 4, height - y) / 24);
  if (glow) stamp(sprites.haze('halo', 92, GLOW, 'a0'), around(bug, behind, 14));
  if (bugArt[kind].flies && look !== 'resting') stamp(sprites.shadow(), { x: x + 9, y: y + 15 });
  stamp(sprites.bug(kind, look, still ? 0 : bug.strides), bug, scale, angle);
  if (bug.load) stamp(sprites.food(bug.load), around(bug, behind, 31 * scale), 0.8 * scale);
  if (flinch?.guarded) paintHealth(brush, bug, taps / flinch.every);
}
