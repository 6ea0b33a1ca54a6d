import type { BugKind } from '../../model/creatures.ts';
import type { FoodKind } from '../../model/table.ts';
import { bugArt } from '../art/bugs.ts';
import { draw, INK, type Drawing, type Pen } from '../art/drawing.ts';
import { badge, splat, twinkle } from '../art/effects.ts';
import { alarm, crumbs, foodArt, plate } from '../art/food.ts';
import type { Look } from './scene.ts';

const POSES = 8;

const BUG_SIDE = 76;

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

  const plain = (key: string, side: number, drawing: Drawing, scale = 1) =>
    sprite(key, side * scale, (pen) => {
      pen.scale(scale, scale);
      draw(pen, drawing);
    });

  /** A disc of colour that fades towards its edge. */
  const haze = (key: string, side: number, colour: string, opacity: string) =>
    sprite(key, side, (pen) => {
      const fade = pen.createRadialGradient(0, 0, side / 8, 0, 0, side / 2);
      fade.addColorStop(0, colour + opacity);
      fade.addColorStop(1, `${colour}00`);
      pen.fillStyle = fade;
      pen.fillRect(-side / 2, -side / 2, side, side);
    });

  return {
    density,
    plain,
    haze,
    plate: () => plain('plate', 74, plate),
    alarm: () => plain('alarm', 82, alarm),
    crumbs: () => plain('crumbs', 40, crumbs),
    food: (kind: FoodKind) => plain(kind, 60, foodArt[kind]),
    twinkle: () => plain('twinkle', 30, twinkle),
    shadow: () => haze('shadow', 40, '#000000', '38'),

    badge: (letter: string) =>
      sprite(letter, 34, (pen) => {
        draw(pen, badge);
        pen.font = '700 20px ui-monospace, monospace';
        pen.textAlign = 'center';
        pen.fillStyle = INK;
        pen.fillText(letter.toUpperCase(), 0, 7);
      }),

    bug(kind: BugKind, look: Look, strides: number) {
      const { pose, scale, side = BUG_SIDE, shift = 0 } = bugArt[kind];
      const step = Math.floor(strides * POSES) % POSES;
      return sprite(kind + look + step, side * scale, (pen) => {
        const phase = (2 * Math.PI * step) / POSES;
        pen.scale(scale, scale);
        pen.translate(0, shift);
        draw(pen, pose(Math.sin(phase), look, phase));
      });
    },

    splat(kind: BugKind) {
      const { pose, scale, shift = 0, splat: colour, splits } = bugArt[kind];
      return sprite(`dead ${kind}`, 88 * scale, (pen) => {
        pen.scale(1.25 * scale, 1.25 * scale);
        pen.fillStyle = colour;
        pen.fill(new Path2D(splat));
        if (splits) return;
        pen.scale(0.76, 0.56);
        pen.translate(0, shift);
        draw(pen, pose(0, 'dead', 0));
      });
    },
  };
}

export type Sprites = ReturnType<typeof spritesAt>;
