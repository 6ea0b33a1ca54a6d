import type { FoodKind } from '../../model/table.ts';
import { INK, oval, SHADE, SHINE, WHITE, type Drawing } from './drawing.ts';

const BUN = '#f0a94b';
const CRUST = '#d6852e';
const LEAF = '#62b93f';
const BERRY = '#e5322f';
const LEMON = '#ffd83d';
const BROWN = '#7a4024';
const SKY = '#4db4e6';
const PINK = '#ff7fb0';

export const plate: Drawing = [
  [
    [oval(0, 0, 34), WHITE],
    [oval(0, 0, 31), SKY, 1.5],
  ],
];

export const crumbs: Drawing = [
  [['M-12-4l4-3 3 3-2 4h-4zM7 6l4-1 2 3-4 3zM4-12l3-1 1 3-3 1zM-6 11l3 0v3h-3z', BUN]],
];

/** Goes round a plate that a bug is about to reach. */
export const alarm: Drawing = [
  [[oval(0, 0, 36), BERRY, 5]],
  [
    [oval(27, -27, 11), BERRY],
    ['M27-33v7M27-21v.1', WHITE, 3.2],
  ],
];

export const foodArt: Record<FoodKind, Drawing> = {
  burger: [
    [
      ['M-22 11h44v2q0 8-9 8h-26q-9 0-9-8z', BUN],
      ['M-22 19h44', CRUST, 4],
    ],
    [['M-20 3h40a4.5 4.5 0 0 1 0 9h-40a4.5 4.5 0 0 1 0-9z', BROWN]],
    [['M-21 1h42v3L12 5 5 11-4 5l-17-1z', LEMON]],
    [['M-23-5h46q4 5-1 6-3 3-7 0-4 4-8 0-3.5 4-7 0-3.5 4-7 0-4 4-8 0-4 3-7 0-5-1-1-6z', LEAF]],
    [
      ['M-20-4q-3 0-3-3c1-11 11-16 23-16s22 5 23 16q0 3-3 3z', CRUST],
      [oval(-2, -15, 22, 8.5), BUN],
      ['M-12-14l2-1M-3-18h2M6-16l2 1M-3-11l2-.5M12-11l2 1', WHITE, 1.8],
    ],
  ],
  donut: [
    [
      // The hole is wound the other way, which leaves it open.
      [`${oval(0, 0, 23)}M-6.5 0a6.5 6.5 0 1 1 13 0 6.5 6.5 0 1 1-13 0z`, BUN],
      [
        'M-20-5c-1-10 9-16 19-16s21 5 21 16c2 6 0 10-4 11 0 7-5 10-10 8-4 5-10 5-13 0-6 2-10-2-9-7-5-2-6-7-4-12z',
        PINK,
      ],
      [oval(0, 0, 8.5), CRUST],
      ['M-14 2l1 3M8-15l3 1M8 10l3-2', WHITE, 2.2],
      ['M-4-15l3-1M14 0l2-3M-7 10l3 1', SKY, 2.2],
      ['M13-9l1 2M1 13h2M-11-5l-1 2', LEMON, 2.2],
      ['M-16-7q2-6 8-9', SHINE, 2.2],
    ],
  ],
  apple: [
    [['M0-10q0-8-4-13', BROWN, 3]],
    [
      [
        'M0-12c9-6 21-2 21 12 0 12-8 23-15 23-3 0-4-1.5-6-1.5S-3 23-6 23c-7 0-15-11-15-23 0-14 12-18 21-12z',
        '#bd1f27',
      ],
      [oval(-3, 0, 19), BERRY],
      ['M-15 2q-1-8 5-10', SHINE, 3],
      ['M-4-9q4 2.5 8 0', INK, 1.2],
    ],
    [
      ['M1-16q2-11 16-9-2 11-16 9z', LEAF],
      ['M2-16l9-5', SHADE, 1.1],
    ],
  ],
  cupcake: [
    [
      ['M-17 3h34l-4 19q-13 4-26 0z', SKY],
      ['M-10 5l2 19M0 5v20M10 5L8 24', SHADE, 2.2],
    ],
    [
      [
        'M-15 7c-8 0-8-11-1-12-2-7 3-10 7-10 2-7 16-7 18 0 4 0 9 3 7 10 7 1 7 12-1 12q-4 3-8 0-7 4-14 0-4 3-8 0z',
        '#fff0d6',
      ],
      ['M-16-5q14 6 28 1M-9-14q8 5 16 2', BUN, 1.8],
      ['M-12 1l2 1M7-8l2-1M11 2l2-1M-1 3h2M-8-8h1', PINK, 1.8],
    ],
    [
      [oval(0, -21, 5), BERRY],
      [oval(-1.5, -22.5, 1.4), SHINE],
    ],
  ],
  banana: [
    [
      ['M13-16l1-8 6 1-1 9z', LEAF],
      ['M13-24l8 1', BROWN, 4],
    ],
    [
      ['M13-17c5-1 9 4 10 11 2 17-12 29-29 27-9-1-16-5-19-10l1-4C-4 12 12 4 13-17z', LEMON],
      ['M22-10C24 12 0 27-25 12', BUN, 5],
      ['M17-13C17 7 0 18-23 10', SHADE, 1.1],
      [oval(-25, 9, 3.5), BROWN],
      ['M12 0Q8 7 0 10', SHINE, 1.8],
    ],
  ],
};
