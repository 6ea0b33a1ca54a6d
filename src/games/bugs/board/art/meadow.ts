import { crossedEyes, feelers, head, legs, mirrored, type Pose } from './anatomy.ts';
import { GOLD, INK, oval, WHITE } from './drawing.ts';

const ROSE = '#ff6fae';
const LILAC = '#b58cff';

export const butterfly: Pose = (swing, look) => {
  // Seen from above, a wing that is raised looks narrower.
  const open = 0.8 + 0.2 * swing;
  const wings = (half: (x: (across: number) => number) => string) =>
    mirrored((side) => half((across) => side * across * open));
  const heart = (x: (across: number) => number) =>
    `M${x(25)} 15C${x(13)} 7 ${x(19)}-2 ${x(25)} 4C${x(31)}-2 ${x(37)} 7 ${x(25)} 15z`;
  return [
    [
      [wings((x) => `M0-4C${x(20)} 2 ${x(35)}-12 ${x(28)}-25S${x(4)}-30 0-4z`), LILAC],
      [wings((x) => oval(x(19), -18, 5.5 * open, 5.5)), WHITE],
      [wings((x) => oval(x(19), -18, 2.6 * open, 2.6)), GOLD],
    ],
    [
      [wings((x) => `M0-4C${x(22)}-13 ${x(42)}-4 ${x(41)} 14S${x(14)} 26 0 4z`), ROSE],
      [wings((x) => `M${x(36)}-5Q${x(47)} 16 ${x(28)} 26`), '#d63c86', 7],
      [wings(heart), WHITE],
    ],
    ...feelers(swing, 10, ROSE),
    [
      [oval(0, -7, 4, 15), '#ffe3a3'],
      ['M-4-14h8M-4-8h8M-4-2h8', '#e9a93c', 1.6],
    ],
    ...head('#ffe3a3', look, INK),
  ];
};

/** An earwig in a burglar's striped jersey and mask. */
export const thief: Pose = (swing, look) => [
  [[legs(swing * 1.4, 14, 23, 14), INK, 2]],
  [
    [
      mirrored(
        (side) =>
          `M${side * 6}-21q${side * (7 + swing)}-8 ${side * (swing - 4)}-14q${side * 4} 6 ${-side} 12z`,
      ),
      '#8a4a22',
    ],
  ],
  [
    ['M0-26c8 0 11 8 11 17S8 8 0 8-11 0-11-9-8-26 0-26z', WHITE],
    ['M-12-21q12 3 24 0M-12-13q12 3 24 0M-12-5q12 3 24 0', INK, 4],
  ],
  ...feelers(swing * 2, 11),
  [[`M10 11l9 ${swing - 6}l1 5zM10 12l10 ${4 - swing}l-3 4z`, INK]],
  [
    [oval(0, 13.5, 12.5, 11), '#f5b571'],
    ['M-13 12.4h26', INK, 9],
    ['M-2.5 20.5q3.5 1.6 6.5-1', INK, 1.3],
  ],
  look === 'dead'
    ? [[crossedEyes(5), WHITE, 1.6]]
    : [
        [mirrored((side) => oval(side * 5.2, 12.4, 4, 3.4)), WHITE],
        [mirrored((side) => oval(side * 5.2 + swing * 1.5, 13, 1.8)), INK],
        [mirrored((side) => `M${side} 10.4l${side * 9}-2.4`), INK, 2],
      ],
];
