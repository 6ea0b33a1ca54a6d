import { antBody, crossedEyes, head, legs, mirrored, type Pose } from './anatomy.ts';
import { INK, oval, SHADE, SHINE, WHITE, type Drawing } from './drawing.ts';

const SHELL = '#1468b8';
const SHEEN = '#35a5ec';
const STEEL = '#1f3f6e';
const GLASS = '#d5f0ffe6';

const wholeShell: Drawing = [
  [
    ['M0-32c12 0 18 10 18 21v9H-18v-9c0-11 6-21 18-21z', SHELL],
    [mirrored((side) => oval(side * 8 - 1, -16, 6.5, 13)), SHEEN],
    ['M0-32V0', INK, 1.5],
    [mirrored((side) => `M${side * 7}-29q${side * 5} 10 ${side * 3} 27`), SHADE, 1.3],
    ['M-14-13q0-9 5-13', SHINE, 2.2],
  ],
];

/** The wing cases have been knocked apart, and the soft body shows between them. */
const brokenShell = (swing: number): Drawing => [
  [
    [oval(0, -14, 13, 16), '#ffb05c'],
    ['M-13-22q13-5 26 0M-13-15q13-5 26 0M-13-8q13-5 26 0', '#e0782a', 2],
  ],
  ...[-1, 1].map((side) => {
    const tip = side * (25 + swing * side);
    return [
      [
        `M${side * 4}-2L${side * 12}-9l${-side}-5 ${side * 6}-1 0-6L${tip}-23q${side * 3} 14 ${-side * 8} 22z`,
        SHELL,
      ],
      [`M${side * 17}-6l${side * 5}-9`, SHEEN, 4],
    ] as const;
  }),
];

export const beetle: Pose = (swing, look) => [
  [[legs(swing, 18, 26, 16), INK, 2.6]],
  [
    [
      mirrored(
        (side) =>
          `M${side * 3} 19l${side * 7}-3q${side * (8 + swing)} 10 ${side * (swing - 6)} 18q${side * 4}-5 ${side * 3}-7l${-side * 4}-1q${side * 3}-3 0-7z`,
      ),
      '#f3dfb4',
    ],
  ],
  ...(look === 'plain' ? wholeShell : brokenShell(swing)),
  [
    ['M-15-4q15-5 30 0 2 9-6 13H-9q-8-4-6-13z', SHELL],
    ['M-11-1q6-2 11-2', SHINE, 1.8],
  ],
  ...head(STEEL, look),
];

export const fly: Pose = (swing, look) => {
  const resting = look === 'resting';
  // At rest it folds its wings back and rubs its front legs together.
  const out = resting ? 13 : 27 + swing * 3;
  const back = resting ? -31 : -17 + swing * 9;
  const wing = (side: number) =>
    `M${side * 3} 2C${side * (out * 0.3 - 6)} ${back * 0.8} ${side * (out - 5)} ${back - 7} ${side * out} ${back}S${side * (out * 0.5 + 9)} ${back * 0.2 + 3} ${side * 3} 2z`;
  const hand = (side: number) =>
    `M${side * 6} 14L${side * 9} 24L${resting ? -side * 1.5 : side * 6} ${28 + (resting ? swing * side * 2 : 0)}`;
  return [
    [[legs(0, 12, resting ? 20 : 14, 11) + mirrored(hand), INK, 1.6]],
    [
      [oval(0, -10, 10, 14), '#2f6f62'],
      [oval(-2, -11, 6, 10), '#49a68a'],
      ['M-10-16q10 3 20 0M-10-10q10 3 20 0', SHADE, 1.5],
    ],
    [
      [mirrored(wing), GLASS],
      [mirrored((side) => `M${side * 4} 1L${side * out * 0.85} ${back * 0.85}`), SHADE, 1.2],
    ],
    [
      [oval(0, 2, 8, 7), '#3b4650'],
      ['M-3-3v7M3-3v7', SHINE, 1],
    ],
    [
      [oval(0, 14, 8, 8), '#3b4650'],
      ['M-1.5 19.5q1.5 1.2 3 0', WHITE, 1],
    ],
    [
      [mirrored((side) => oval(side * 7, 12.6, 6.2, 6.8)), '#f0482f'],
      look === 'dead'
        ? [crossedEyes(7), INK, 1.6]
        : [mirrored((side) => oval(side * 6, 14.2, 2.4, 2.7)), INK],
      [mirrored((side) => oval(side * 7 - 2, 9.4, 1.7, 1.3)), SHINE],
    ],
  ];
};

export const marcher: Pose = (swing, look) => antBody('#e2562b', swing, look);
