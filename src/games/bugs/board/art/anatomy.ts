// The parts that bugs share. Bugs are drawn from above, facing down the table.
import type { Look } from '../painting/scene.ts';
import { INK, oval, SHADE, SHINE, WHITE, type Drawing } from './drawing.ts';

/**
 * Draws a bug. `swing` goes from -1 to 1 and back in a stride; `phase` is how far along it is, in
 * radians.
 */
export type Pose = (swing: number, look: Look, phase: number) => Drawing;

export interface BugArt {
  pose: Pose;
  scale: number;
  /** The colour of what it leaves behind. */
  splat: string;
  /** The side of a square that holds it before it is scaled, where the usual one is too small. */
  side?: number;
  /** Moves a long body forward, so that its middle is where it is tapped. */
  shift?: number;
  /** Its halves walk away, so its splat has no body in it. */
  splits?: boolean;
  /** It casts a shadow, well below it. */
  flies?: boolean;
  /** It is drawn over the others, so that it is never hit unseen. */
  topmost?: boolean;
}

export const mirrored = (half: (side: number) => string): string => half(-1) + half(1);

/** Six legs that move as an insect's do: the outer two of one side with the middle of the other. */
export const legs = (swing: number, knee: number, foot: number, spread: number): string =>
  mirrored((side) =>
    [-1, 0, 1]
      .map((row) => {
        const step = swing * side * (row ? 3.5 : -3.5);
        const reach = side * (foot - 2 * row * row);
        return `M0 ${row * 2 - 2}L${side * knee} ${row * spread * 0.45 - 4 + step / 2}L${reach} ${row * spread - 1 + step}`;
      })
      .join(''),
  );

export function feelers(swing: number, length: number, knob = INK): Drawing {
  const tip = (side: number) => [side * 13 + swing, 19 + length] as const;
  const stalks = mirrored((side) => `M${side * 6} 17Q${side * 7} ${19 + length} ${tip(side)}`);
  const size = knob === INK ? 1.2 : 2.4;
  return [[[stalks, INK, 1.3]], [[mirrored((side) => oval(...tip(side), size)), knob]]];
}

export const crossedEyes = (apart: number): string =>
  mirrored((side) => `M${side * apart - 1.8} 11.2l3.6 3.6m0-3.6l-3.6 3.6`);

function eyes(look: Look): Drawing {
  const whites = [mirrored((side) => oval(side * 4.8, 12.6, 4.4, 4.8)), WHITE] as const;
  if (look === 'dead') return [[whites, [crossedEyes(4.8), INK, 1.4]]];
  if (look === 'hurt') return [[whites, [mirrored((side) => oval(side * 5, 12.6, 1.3)), INK]]];
  return [
    [
      whites,
      [mirrored((side) => oval(side * 4.2, 13.8, 2.4, 2.7)), INK],
      [mirrored((side) => oval(side * 4.2 - 0.8, 12.8, 0.9)), WHITE],
    ],
  ];
}

export const head = (colour: string, look: Look, mouth = WHITE): Drawing => [
  [
    [oval(0, 13, 10.5, 9), colour],
    [look === 'hurt' ? oval(0, 19.2, 1.2, 0.8) : 'M-2.2 18.3q2.2 2 4.4 0', mouth, 1.1],
  ],
  ...eyes(look),
];

export const antBody = (colour: string, swing: number, look: Look): Drawing => [
  [[legs(swing, 12, 20, 14), INK, 2]],
  ...feelers(swing, 9),
  [
    ['M0-31c6 1 9.5 8 9.5 13.5a9.5 9.5 0 0 1-19 0C-9.5-23-6-30 0-31z', colour],
    ['M-10-17q10 5 20 0M-9-23q9 4 18 0', SHADE, 1.6],
    ['M-5.8-18q0-5 3-8.5', SHINE, 2],
  ],
  [
    [oval(0, -2, 5.2, 7), colour],
    ['M-2.2-2v-3', SHINE, 1.6],
  ],
  ...head(colour, look),
];
