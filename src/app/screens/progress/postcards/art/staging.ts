// The steps that all landscapes share.
import { LANDMARKS } from './landmarks.ts';
import { plant, type Plant } from './plants.ts';
import type { Sheet } from './sheet.ts';
import { land, type Slope } from './terrain.ts';

export const SAND = '#f7dfa6';
export const BRICK = '#d98e6c';

export const landmark = (sheet: Sheet, x: number, y: number, size: number) =>
  sheet.put('landmark', LANDMARKS[sheet.card.landmark], { x, y, size, depth: 0.06 });

export const village = (
  sheet: Sheet,
  house: Plant,
  slope: Slope,
  [from, to]: [number, number],
  size: number,
  spread = 6,
): void => {
  const count = Math.round((to - from) / (30 * size));
  plant(sheet, [house], slope, { from, to, count, size, spread, depth: 0.08, piece: 'houses' });
};

/** The nearest ground, with what grows on it from one x to another. */
export function bank(
  sheet: Sheet,
  heights: number[],
  kinds: Plant[],
  [from, to]: [number, number],
  colour = sheet.growth.ground[2],
) {
  const slope = land(sheet, heights, { piece: 'foreground', colour, depth: 0 });
  const count = Math.round((to - from) / (kinds.length > 1 ? 10 : 34));
  plant(sheet, kinds, slope, {
    from,
    to,
    count,
    size: 1,
    depth: 0,
    spread: 34,
    piece: 'foreground',
  });
  return slope;
}

export const near = (
  sheet: Sheet,
  kind: Plant,
  x: number,
  y: number,
  size: number,
  flipped = false,
) => sheet.put('foreground', kind(sheet), { x, y, size, flipped });
