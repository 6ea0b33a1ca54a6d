import { feelers, head, legs, mirrored, type Pose } from './anatomy.ts';
import { GOLD, INK, oval, SHADE, SHINE, WHITE, type Drawing } from './drawing.ts';

export const GLOW = '#eaff6b';
const LIME = '#8fd640';
const MOSS = '#57ad3a';
const ROYAL = '#a3243f';

export const firefly: Pose = (swing, look) => [
  [[legs(swing * 0.4, 10, 16, 11), INK, 1.6]],
  ...feelers(swing, 8, GLOW),
  [
    [oval(0, -17, 11, 14), look === 'dead' ? '#b9c27a' : GLOW],
    [oval(0, -20, 6, 7.5), look === 'dead' ? '#cfd69a' : WHITE],
    ['M-11-10q11-4 22 0', '#a9c93a', 2],
  ],
  [
    [
      mirrored(
        (side) =>
          `M${side} 4C${side * 2}-8 ${side * (13 + swing * 2)} ${-19 + swing * 2} ${side * (21 + swing * 3)} ${-17 + swing * 4}C${side * (22 + swing * 2)}-6 ${side * 14} 4 ${side} 4z`,
      ),
      '#4b4470',
    ],
    [
      mirrored((side) => `M${side * 6} 0L${side * (16 + swing * 2)} ${-12 + swing * 3}`),
      SHINE,
      1.4,
    ],
  ],
  [[oval(0, 4, 9, 5.5), '#ff8a3c']],
  ...head('#4b4470', look),
];

/** A row of segments behind the head, each a little later in the wriggle than the one before. */
function segments(colours: readonly string[], phase: number): Drawing {
  return colours
    .map((colour, at) => ({ colour, x: Math.sin(phase - at * 1.3) * (1 + at), y: 2 - at * 10 }))
    .toReversed()
    .flatMap(({ colour, x, y }): Drawing => [
      [[mirrored((side) => `M${x} ${y}l${side * 13.5} 2`), INK, 2.6]],
      [
        [oval(x, y, 10, 7.5), colour],
        [mirrored((side) => oval(x + side * 5, y - 3, 1.6)), colour === GOLD ? '#e0782a' : GOLD],
      ],
    ]);
}

/** The yellow band is where it breaks in two. */
export const caterpillar: Pose = (swing, look, phase) => [
  ...segments([MOSS, LIME, GOLD, LIME, MOSS], phase),
  ...feelers(swing, 5, '#f0482f'),
  ...head(LIME, look, INK),
];

export const grub: Pose = (swing, look, phase) => [
  ...segments([MOSS, LIME, GOLD], phase),
  ...feelers(swing, 3, '#f0482f'),
  ...head(LIME, look, INK),
];

export const queen: Pose = (swing, look) => {
  const guarded = look === 'guarded';
  return [
    [[legs(swing, guarded ? 10 : 15, guarded ? 14 : 26, 15), INK, 1.8]],
    [
      ['M0-37c9 1 15 10 15 19S8-3 0-3-15-9-15-18-9-36 0-37z', ROYAL],
      ['M-16-14q16 6 32 0M-16-21q16 6 32 0M-14-28q14 5 28 0', GOLD, 1.7],
      ['M-10.5-19q0-8 5-13', SHINE, 1.8],
    ],
    [
      [
        mirrored(
          (side) =>
            `M${side * 4} 0C${side * 14}-8 ${side * (20 + swing)}-28 ${side * (28 + swing * 2)}-23S${side * 22} 2 ${side * 4} 0z`,
        ),
        '#ffe9c9d9',
      ],
      [mirrored((side) => `M${side * 6}-1Q${side * 19}-8 ${side * (25 + swing)}-20`), SHADE, 0.8],
    ],
    [
      [oval(0, 2, 12.5, 7.5), WHITE],
      ['M-9 1v1.5M9 1v1.5M-5-3v1.2M5-3v1.2', INK, 1.3],
    ],
    ...feelers(swing, 9, GOLD),
    ...head(ROYAL, guarded ? 'hurt' : look),
    [[mirrored((side) => `M${side * 1.2} 10l${side * 7.5}-3`), INK, 1.5]],
    [
      ['M-7 5.5L-9.5-6l5 4.5L0-9l4.5 7.5 5-4.5L7 5.5q-7-2-14 0z', GOLD],
      [oval(0, 0.5, 1.7), '#35a5ec'],
    ],
  ];
};
