import type { BugKind } from '../levels.ts';
import { GOLD, INK, oval, SHADE, SHINE, WHITE, type Drawing } from './drawing.ts';

const PLUM = '#684a86';

// Bugs are drawn from above, facing down the table. `swing` goes from -1 to 1 and back in a stride.

const mirrored = (half: (side: number) => string) => half(-1) + half(1);

/** Six legs that move as an insect's do: the outer two of one side with the middle of the other. */
const legs = (swing: number, knee: number, foot: number, spread: number) =>
  mirrored((side) =>
    [-1, 0, 1]
      .map((row) => {
        const step = swing * side * (row ? 3.5 : -3.5);
        const reach = side * (foot - 2 * row * row);
        return `M0 ${row * 2 - 2}L${side * knee} ${row * spread * 0.45 - 4 + step / 2}L${reach} ${row * spread - 1 + step}`;
      })
      .join(''),
  );

function feelers(swing: number, length: number): Drawing {
  const tip = (side: number) => [side * 13 + swing, 19 + length] as const;
  const stalks = mirrored((side) => `M${side * 6} 17Q${side * 7} ${19 + length} ${tip(side)}`);
  return [[[stalks, INK, 1.3]], [[mirrored((side) => oval(...tip(side), 1.2)), INK]]];
}

function head(colour: string, dead: boolean): Drawing {
  const cross = (side: number) => `M${side * 4.8 - 1.8} 11.2l3.6 3.6m0-3.6l-3.6 3.6`;
  return [
    [
      [oval(0, 13, 10.5, 9), colour],
      ['M-2.2 18.3q2.2 2 4.4 0', colour === GOLD ? INK : WHITE, 1.1],
    ],
    [
      [mirrored((side) => oval(side * 4.8, 12.6, 4.4, 4.8)), WHITE],
      dead
        ? [mirrored(cross), INK, 1.4]
        : [mirrored((side) => oval(side * 4.2, 13.8, 2.4, 2.7)), INK],
      [dead ? '' : mirrored((side) => oval(side * 4.2 - 0.8, 12.8, 0.9)), WHITE],
    ],
  ];
}

export const bugArt: Record<BugKind, (swing: number, dead: boolean) => Drawing> = {
  ant: (swing, dead) => [
    [[legs(swing, 12, 20, 14), INK, 2]],
    ...feelers(swing, 9),
    [
      ['M0-31c6 1 9.5 8 9.5 13.5a9.5 9.5 0 0 1-19 0C-9.5-23-6-30 0-31z', PLUM],
      ['M-10-17q10 5 20 0M-9-23q9 4 18 0', SHADE, 1.6],
      ['M-5.8-18q0-5 3-8.5', SHINE, 2],
    ],
    [
      [oval(0, -2, 5.2, 7), PLUM],
      ['M-2.2-2v-3', SHINE, 1.6],
    ],
    ...head(PLUM, dead),
  ],
  ladybug: (swing, dead) => [
    [[legs(swing, 16, 23, 15), INK, 2]],
    ...feelers(swing, 6),
    [
      [oval(0, -6, 17, 17.5), '#c4202b'],
      [oval(-1.5, -8, 15.5, 16), '#f03c3c'],
      ['M0-24V8', INK, 1.5],
      [
        mirrored(
          (side) =>
            oval(side * 6.5, -15, 3.2) + oval(side * 12.5, -6.5, 3.4) + oval(side * 5.5, -1.5, 2.8),
        ),
        INK,
      ],
      ['M-13.5-13q1.5-4.5 5-7', SHINE, 2],
    ],
    ...head('#3d3038', dead),
  ],
  bee: (swing, dead) => [
    ...feelers(swing, 6),
    [['M-2.5-22L0-30l2.5 8z', INK]],
    [
      [oval(0, -7, 12.5, 16.5), GOLD],
      ['M-13-19q13 5 26 0M-13-10.5q13 5 26 0M-13-2q13 5 26 0', INK, 4.2],
      ['M-8.5-12q1-5 4.5-8', SHINE, 2],
    ],
    [
      [
        mirrored(
          (side) =>
            `M${side * 6} 2C${side * 11} ${-17 + swing * 4} ${side * 29} ${-21 + swing * 9} ${side * (28 + swing)} ${-8 + swing * 7}S${side * 14} ${5 + swing * 2} ${side * 6} 2z`,
        ),
        '#d5f0ffe6',
      ],
      [mirrored((side) => `M${side * 7} 1L${side * 21} ${-7 + swing * 5}`), SHADE, 1.2],
    ],
    ...head(GOLD, dead),
  ],
};

/** What each bug leaves behind. */
export const splatColours: Record<BugKind, string> = {
  ant: '#a98be0',
  ladybug: '#ff8a7a',
  bee: '#f5b400',
};

export const splat =
  'M-4-17c2-12 11-11 9 0 0 5 5 4 10-1 6-6 11 1 4 6-4 4-3 7 4 8 9 2 7 10-2 9-6 0-6 4-2 9 5 8-3 12-7 4-3-4-7-3-8 3-2 9-11 7-9-2 0-5-4-5-8-2-8 6-13-2-5-7 5-3 4-6-3-8-9-2-7-11 2-9 7 2 9-1 6-6-3-7 3-9 6-4 2 3 3 2 3 0z' +
  oval(27, -21, 2.6) +
  oval(-27, 23, 2.2) +
  oval(-24, -22, 1.8) +
  oval(9, 30, 1.8);
