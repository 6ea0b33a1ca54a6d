import { GOLD, INK, oval, SHADE, SHINE, WHITE, type Drawing } from './drawing.ts';

export const splat =
  'M-4-17c2-12 11-11 9 0 0 5 5 4 10-1 6-6 11 1 4 6-4 4-3 7 4 8 9 2 7 10-2 9-6 0-6 4-2 9 5 8-3 12-7 4-3-4-7-3-8 3-2 9-11 7-9-2 0-5-4-5-8-2-8 6-13-2-5-7 5-3 4-6-3-8-9-2-7-11 2-9 7 2 9-1 6-6-3-7 3-9 6-4 2 3 3 2 3 0z' +
  oval(27, -21, 2.6) +
  oval(-27, 23, 2.2) +
  oval(-24, -22, 1.8) +
  oval(9, 30, 1.8);

export const twinkle: Drawing = [[['M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12z', GOLD]]];

/** Behind a bug's letter. */
export const badge: Drawing = [
  [
    [oval(0, 0, 14), WHITE],
    [oval(0, 0, 14), INK, 3],
  ],
];

/** Where a tap landed on a bug that survived it. */
export const spark: Drawing = [
  [
    ['M0-22l5 13 13-7-6 13 12 5-13 4 5 13-13-7-4 13-4-14-14 6 7-12-13-6 14-3-6-13 12 7z', GOLD],
    [oval(0, 0, 6), WHITE],
  ],
];

const mesh = [-24, -12, 0, 12, 24].map((at) => `M${at}-50v74M-34 ${at - 14}h68`).join('');

export const swatter: Drawing = [
  [
    ['M-4 20h8l2 42a6 6 0 0 1-12 0z', GOLD],
    ['M-2 30v30', SHINE, 1.5],
  ],
  [
    ['M-22-50h44q12 0 12 12v40q0 20-22 22h-24q-22-2-22-22v-40q0-12 12-12z', '#e5322f'],
    [mesh, SHADE, 3],
    [mesh, '#ffb3a8', 1.2],
  ],
];
