// What the app's pictures are drawn with: path data for plain figures, and shapes made of it.
import type { Shape } from '../../engine/contract/entry.ts';

export const fill = (colour: string, ...paths: string[]): Shape => ({
  d: paths.join(''),
  fill: colour,
});

export const line = (stroke: string, width: number, d: string): Shape => ({ d, stroke, width });

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** A doorway with a round top, standing on x, y. */
export const arch = (x: number, y: number, radius: number, height: number): string =>
  `M${x - radius} ${y}v${radius - height}a${radius} ${radius} 0 0 1 ${2 * radius} 0V${y}z`;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
