import { TAP_RADIUS } from '../aim.ts';
import type { Point } from '../table.ts';
import { GOLD, INK, WHITE, type Pen } from './drawing.ts';
import type { Scene } from './scene.ts';
import type { Sprite, Sprites } from './sprites.ts';

const easeOut = (share: number) => 1 - (1 - Math.min(1, share)) ** 3;

/** Draws a scene from back to front, on a canvas as dense as the sprites. */
export function paint(pen: Pen, sprites: Sprites, scene: Scene, still: boolean): void {
  const { density } = sprites;
  /** How far a flourish has got. With reduced motion it is already there. */
  const eased = (share: number) => (still ? 1 : easeOut(share));
  const tremble = still ? 0 : scene.tremble;

  function moveTo({ x, y }: Point, scale = 1, angle = 0) {
    const along = Math.cos(angle) * scale * density;
    const across = Math.sin(angle) * scale * density;
    pen.setTransform(along, across, -across, along, x * density, y * density);
  }

  function stamp({ image, side }: Sprite, place: Point, scale?: number, angle?: number) {
    moveTo(place, scale, angle);
    pen.drawImage(image, -side / 2, -side / 2, side, side);
  }

  function outline(stroke: () => void, colour: string, width: number) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    stroke();
  }

  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.textAlign = 'center';
  pen.lineJoin = 'round';

  pen.globalAlpha = 1;
  for (const food of scene.foods) stamp(sprites.plate(), food);

  for (const { mark, age } of scene.marks) {
    pen.globalAlpha = 1 - age;
    if (mark.type === 'splat') {
      stamp(sprites.splat(mark.kind), mark, 0.6 + 0.4 * eased(age * 12), mark.angle);
    } else if (mark.type === 'bite') {
      stamp(sprites.food(mark.kind), mark, still ? 1 : 1 - age, still ? 0 : age * 2);
    }
  }

  pen.globalAlpha = 1;
  for (const food of scene.foods) {
    const shake = scene.threatened.includes(food) ? tremble * 0.09 : 0;
    stamp(food.eaten ? sprites.crumbs() : sprites.food(food.kind), food, 1, shake);
  }
  for (const food of scene.threatened) stamp(sprites.alarm(), food, 1 + tremble * 0.015);
  for (const bug of scene.bugs) {
    // A bug grows to full size as it climbs over the edge.
    const scale = 0.5 + 0.5 * eased(bug.y / 24);
    stamp(sprites.bug(bug.kind, still ? 0 : bug.strides), bug, scale, bug.angle);
  }

  for (const { mark, age } of scene.marks) {
    pen.globalAlpha = Math.min(1, 2.5 * (1 - age));
    if (mark.type === 'words') {
      moveTo({ x: mark.x, y: Math.max(mark.size, mark.y - 34 * eased(age)) });
      pen.font = `600 ${mark.size}px Kanit, system-ui, sans-serif`;
      pen.fillStyle = GOLD;
      outline(() => pen.strokeText(mark.text, 0, 0), INK, 2.5 + mark.size / 16);
      pen.fillText(mark.text, 0, 0);
    } else if (mark.type === 'ripple') {
      moveTo(mark);
      pen.beginPath();
      pen.arc(0, 0, TAP_RADIUS * (0.3 + 0.7 * eased(age)), 0, 2 * Math.PI);
      outline(() => pen.stroke(), INK, 5 - 2 * age);
      outline(() => pen.stroke(), WHITE, 2.5 - age);
    }
  }

  pen.globalAlpha = 1;
  // The oldest bugs are the most urgent, so their letters go on top.
  for (const { x, y, letter } of scene.bugs.toReversed()) {
    if (!letter) continue;
    // On the shoulder that is towards the middle of the table, where the edge cannot cut it off.
    stamp(sprites.badge(letter), { x: x + (x > 350 ? -22 : 22), y: Math.max(16, y - 22) });
  }
}
