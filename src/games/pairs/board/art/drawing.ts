/** One path of a drawing: filled, or stroked if it has a width. */
export interface Layer {
  colour: string;
  path: string;
  width?: number;
}

/** A flat picture on a 48×48 grid, painted from its first layer to its last. */
export interface Drawing {
  ground: string;
  layers: readonly Layer[];
}

export const drawing = (ground: string, ...layers: Layer[]): Drawing => ({ ground, layers });

export const fill = (colour: string, ...paths: string[]): Layer => ({
  colour,
  path: paths.join(''),
});

export const stroke = (colour: string, width: number, ...paths: string[]): Layer => ({
  ...fill(colour, ...paths),
  width,
});

export const oval = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

export const dot = (x: number, y: number, radius: number): string => oval(x, y, radius, radius);

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (right: number, below: number) =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return (
    `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`
  );
}

// The few colours that all the pictures share, so that they look like one set.
export const INK = '#232640';
export const WHITE = '#fffdf8';
export const RED = '#e2402f';
export const ORANGE = '#f58a24';
export const GOLD = '#fcc92b';
export const GREEN = '#22975a';
export const TEAL = '#12858c';
export const BLUE = '#1f6ad4';
export const VIOLET = '#7446c2';
export const PINK = '#f7789b';
export const BROWN = '#96562d';
export const SLATE = '#76819c';
export const SKY = '#b4e2fb';
export const MINT = '#c2edcf';
export const CREAM = '#ffeab0';
export const PEACH = '#ffd0b5';
export const LILAC = '#ddd0fa';
export const NIGHT = '#263a78';
