import type { BugKind } from '../levels.ts';
import type { FoodKind } from '../table.ts';
import { bugArt, splat, splatColours } from './bug-art.ts';
import { draw, INK, oval, WHITE, type Drawing, type Pen } from './drawing.ts';
import { alarm, crumbs, foodArt, plate } from './food-art.ts';

const POSES = 8;

const disc: Drawing = [
  [
    [oval(0, 0, 14), WHITE],
    [oval(0, 0, 14), INK, 3],
  ],
];

export interface Sprite {
  image: ImageBitmap;
  side: number;
}

/** Pictures at `density` pixels to the unit, each drawn once, when it is first needed. */
export function spritesAt(density: number) {
  const cache = new Map<string, Sprite>();

  function sprite(key: string, side: number, paint: (pen: Pen) => void) {
    let found = cache.get(key);
    if (!found) {
      const pixels = Math.ceil(side * density);
      const canvas = new OffscreenCanvas(pixels, pixels);
      const pen = canvas.getContext('2d')!;
      pen.setTransform(pixels / side, 0, 0, pixels / side, pixels / 2, pixels / 2);
      paint(pen);
      cache.set(key, (found = { image: canvas.transferToImageBitmap(), side }));
    }
    return found;
  }

  const plain = (key: string, side: number, drawing: Drawing) =>
    sprite(key, side, (pen) => draw(pen, drawing));

  return {
    density,
    plate: () => plain('plate', 74, plate),
    alarm: () => plain('alarm', 82, alarm),
    crumbs: () => plain('crumbs', 40, crumbs),
    food: (kind: FoodKind) => plain(kind, 60, foodArt[kind]),

    badge: (letter: string) =>
      sprite(letter, 34, (pen) => {
        draw(pen, disc);
        pen.font = '700 20px ui-monospace, monospace';
        pen.textAlign = 'center';
        pen.fillStyle = INK;
        pen.fillText(letter.toUpperCase(), 0, 7);
      }),

    bug(kind: BugKind, strides: number) {
      const pose = Math.floor(strides * POSES) % POSES;
      return sprite(kind + pose, 68, (pen) => {
        pen.scale(0.92, 0.92);
        draw(pen, bugArt[kind](Math.sin((2 * Math.PI * pose) / POSES), false));
      });
    },

    splat: (kind: BugKind) =>
      sprite(`dead ${kind}`, 80, (pen) => {
        pen.scale(1.15, 1.15);
        pen.fillStyle = splatColours[kind];
        pen.fill(new Path2D(splat));
        pen.scale(0.76, 0.56);
        draw(pen, bugArt[kind](0, true));
      }),
  };
}

export type Sprites = ReturnType<typeof spritesAt>;
