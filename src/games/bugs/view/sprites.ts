import type { BugKind } from '../levels.ts';
import type { FoodKind } from '../table.ts';
import { bugArt, splat, splatColours } from './bug-art.ts';
import { draw, INK, oval, WHITE, type Drawing } from './drawing.ts';
import { alarm, crumbs, foodArt, plate } from './food-art.ts';

/** The side of a living bug's picture, in table units. No other sprite has this size. */
export const BUG_SIDE = 68;

const POSES = 8;

export interface Sprite {
  image: HTMLCanvasElement;
  side: number;
}

/** Pictures at `density` pixels to the unit, each drawn once, when it is first needed. */
export function spritesAt(density: number) {
  const cache = new Map<string, Sprite>();

  function sprite(key: string, side: number, paint: (pen: CanvasRenderingContext2D) => void) {
    if (!cache.has(key)) {
      const image = document.createElement('canvas');
      const pixels = (image.width = image.height = Math.ceil(side * density));
      const pen = image.getContext('2d')!;
      pen.setTransform(pixels / side, 0, 0, pixels / side, pixels / 2, pixels / 2);
      paint(pen);
      cache.set(key, { image, side });
    }
    return cache.get(key)!;
  }

  const plain = (key: string, side: number, drawing: Drawing) =>
    sprite(key, side, (pen) => draw(pen, drawing));

  return {
    density,
    plate: () => plain('plate', 74, plate),
    alarm: () => plain('alarm', 82, alarm),
    crumbs: () => plain('crumbs', 40, crumbs),
    food: (kind: FoodKind) => plain(kind, 60, foodArt[kind]),
    badge: () =>
      plain('badge', 34, [
        [
          [oval(0, 0, 14), WHITE],
          [oval(0, 0, 14), INK, 3],
        ],
      ]),

    bug(kind: BugKind, strides: number) {
      const pose = Math.floor(strides * POSES) % POSES;
      return sprite(kind + pose, BUG_SIDE, (pen) => {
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
