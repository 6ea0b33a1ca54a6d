// The three bugs of every level.
import { antBody, feelers, head, legs, mirrored, type Pose } from './anatomy.ts';
import { GOLD, INK, oval, SHADE, SHINE } from './drawing.ts';

export const ant: Pose = (swing, look) => antBody('#684a86', swing, look);

export const ladybug: Pose = (swing, look) => [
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
  ...head('#3d3038', look),
];

export const bee: Pose = (swing, look) => [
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
  ...head(GOLD, look, INK),
];
