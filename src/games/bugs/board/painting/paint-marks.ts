import { TAP_RADIUS } from '../../model/aim.ts';
import type { Point } from '../../model/table.ts';
import { bugArt } from '../art/bugs.ts';
import { GOLD, INK, WHITE } from '../art/drawing.ts';
import { spark, swatter } from '../art/effects.ts';
import { around, TURN, type Brush } from './brush.ts';
import type { Mark } from './scene.ts';

const CRUMB = '#f0a94b';
const WARNING = '#ff8a7a';

/** Drops that fly out from a place and shrink to nothing as `share` reaches 1. */
function burst(brush: Brush, place: Point, colour: string, share: number, reach: number) {
  const { pen, still, eased, moveTo } = brush;
  if (still || share >= 1) return;
  moveTo(place);
  pen.fillStyle = colour;
  pen.beginPath();
  for (let drop = 0; drop < 8; drop++) {
    const far = drop % 2 ? 1 : 0.72;
    const out = reach * far * (0.4 + 0.6 * eased(share));
    const { x, y } = around({ x: 0, y: 0 }, place.x + (drop * TURN) / 8, out);
    pen.moveTo(x, y);
    pen.arc(x, y, 5.5 * (1 - share), 0, TURN);
  }
  pen.fill();
}

/** The marks that lie on the table, under the foods and the bugs. */
export function paintUnder(brush: Brush, mark: Mark, age: number): void {
  if (mark.type !== 'splat') return;
  const { pen, sprites, stamp, eased } = brush;
  const { splat, scale } = bugArt[mark.kind];
  pen.globalAlpha = 1 - age;
  stamp(sprites.splat(mark.kind), mark, 0.6 + 0.4 * eased(age * 12), mark.angle);
  burst(brush, mark, splat, age * 5, 66 * scale);
}

/** The marks that are in the air, over everything else. */
export function paintOver(brush: Brush, mark: Mark, age: number): void {
  const { pen, sprites, still, stamp, moveTo, strokeWithEdge, eased, width } = brush;
  pen.globalAlpha = Math.min(1, 2.5 * (1 - age));
  switch (mark.type) {
    case 'words': {
      const { text, size, bad } = mark;
      pen.font = `600 ${size}px Kanit, system-ui, sans-serif`;
      // Words near an edge are moved in, and words too long for the table are squeezed.
      const across = Math.min(pen.measureText(text).width, width - 16);
      const x = Math.min(Math.max(mark.x, across / 2 + 6), width - across / 2 - 6);
      moveTo({ x, y: Math.max(size, mark.y - 34 * eased(age)) });
      pen.strokeStyle = INK;
      pen.lineWidth = 2.5 + size / 16;
      pen.strokeText(text, 0, 0, across);
      pen.fillStyle = bad ? WARNING : GOLD;
      return pen.fillText(text, 0, 0, across);
    }
    case 'ripple':
      moveTo(mark);
      pen.beginPath();
      pen.arc(0, 0, TAP_RADIUS * (0.3 + 0.7 * eased(age)), 0, TURN);
      return strokeWithEdge(WHITE, 2.5 - age);
    case 'bite':
      stamp(sprites.food(mark.kind), mark, still ? 1 : 1 - age, still ? 0 : age * 2);
      return burst(brush, mark, CRUMB, age, 58);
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
        sprites.plain('swatter', 144, swatter, Math.min(2.6, width / 150)),
        mark,
        1 + falling,
        -0.3 - falling * 0.6,
      );
    }
    case 'cheer':
      for (let ray = 0; ray < 6; ray++) {
        const place = around(mark, ((ray + 0.5) * TURN) / 6, 24 + (ray % 2 ? 22 : 36) * eased(age));
        stamp(sprites.twinkle(), place, ray % 2 ? 0.7 : 1, still ? 0 : age * 2);
      }
  }
}
