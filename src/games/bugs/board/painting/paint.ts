import { bugArt } from '../art/bugs.ts';
import type { Brush } from './brush.ts';
import { paintBug } from './paint-bug.ts';
import { paintOver, paintUnder } from './paint-marks.ts';
import type { Scene, Walker } from './scene.ts';

function paintFoods({ sprites, stamp, still }: Brush, scene: Scene) {
  const tremble = still ? 0 : scene.tremble;
  const airborne = scene.marks.map(({ mark }) => mark.type === 'rescue' && mark.kind);
  for (const food of scene.foods) {
    const shake = scene.threatened.includes(food) ? tremble * 0.09 : 0;
    if (food.eaten) stamp(sprites.crumbs(), food);
    else if (!food.carried && !airborne.includes(food.kind)) {
      stamp(sprites.food(food.kind), food, 1, shake);
    }
  }
  for (const food of scene.threatened) stamp(sprites.alarm(), food, 1 + tremble * 0.015);
}

/** Draws a scene from back to front, on a canvas as dense as the sprites. */
export function paint(brush: Brush, scene: Scene): void {
  const { pen, sprites, stamp, width, height } = brush;
  const inSight = scene.bugs.filter(({ light }) => light > 0);

  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.textAlign = 'center';
  pen.lineJoin = pen.lineCap = 'round';

  pen.globalAlpha = 1;
  for (const food of scene.foods) stamp(sprites.plate(), food);
  for (const { mark, age } of scene.marks) paintUnder(brush, mark, age);
  pen.globalAlpha = 1;
  paintFoods(brush, scene);
  const layerOf = ({ kind }: Walker) => (bugArt[kind].topmost ? 1 : 0);
  for (const bug of inSight.toSorted((a, b) => layerOf(a) - layerOf(b))) {
    pen.globalAlpha = bug.light;
    paintBug(brush, bug);
  }
  for (const { mark, age } of scene.marks) paintOver(brush, mark, age);

  // The oldest bugs are the most urgent, so their letters go on top.
  for (const { x, y, letter, light } of inSight.toReversed()) {
    if (!letter) continue;
    // On the shoulder that is towards the middle of the table, where the edge cannot cut it off.
    const shoulder = {
      x: x + (x > width - 50 ? -22 : 22),
      y: Math.min(height - 16, Math.max(16, y - 22)),
    };
    pen.globalAlpha = light;
    stamp(sprites.badge(letter), shoulder);
  }
}
