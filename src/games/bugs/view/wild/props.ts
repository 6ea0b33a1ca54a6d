import { GOLD, oval, SHADE, SHINE, WHITE, type Drawing } from '../art/drawing.ts';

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
