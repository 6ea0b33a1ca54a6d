// The one large building of each postcard. Each is about 100 high, drawn around the middle of its
// foot, and goes on a little below that so that it can stand on a slope.
import { arch, box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import { GLASS } from '../../../../parts/train/drawing.ts';
import type { Card } from '../card.ts';
import { faint, GOLD, LAMP, RED, SHADE, SLATE, SNOW, STONE, WHITE, WOOD } from './colours.ts';
import type { Sprite } from './sheet.ts';

const COPPER = '#3fa396';

const spoke = (turn: number, radius: number, x: number, y: number) =>
  [x + radius * Math.sin(2 * Math.PI * turn), y - radius * Math.cos(2 * Math.PI * turn)] as const;

const turret = (x: number, half: number, tall: number): Sprite => [
  fill(WHITE, box(x - half, -tall, 2 * half, tall + 8)),
  fill(SHADE, box(x + half / 3, -tall, (2 * half) / 3, tall + 8)),
  line(WOOD, 0.8, `M${x} ${-tall - 3 * half}v-9`),
  fill(RED, `M${x} ${-tall - 3 * half - 9}l9 2.5-9 2.5z`),
  fill(SLATE, `M${x - half - 2.5} ${-tall}L${x} ${-tall - 3.2 * half}L${x + half + 2.5} ${-tall}z`),
  fill(
    SNOW,
    `M${x - half * 0.7} ${-tall - 1.5 * half}L${x} ${-tall - 3.2 * half}L${x + half * 0.7} ${-tall - 1.5 * half}z`,
  ),
  fill(GLASS, arch(x - 1, 12 - tall, 1.7, 7), arch(x - 1, 26 - tall, 1.7, 7)),
];

const dome = (x: number, y: number, radius: number): Sprite => [
  line(GOLD, 1.3, `M${x} ${y}v${-2.3 * radius}`),
  fill(
    COPPER,
    `M${x - 0.8 * radius} ${y}c${-0.8 * radius} ${-radius} ${0.5 * radius} ${-1.3 * radius} ${0.8 * radius} ${-1.8 * radius}c${0.3 * radius} ${0.5 * radius} ${1.6 * radius} ${0.8 * radius} ${0.8 * radius} ${1.8 * radius}z`,
  ),
  fill(
    SHADE,
    `M${x} ${y - 1.8 * radius}c${0.3 * radius} ${0.5 * radius} ${1.6 * radius} ${0.8 * radius} ${0.8 * radius} ${1.8 * radius}H${x + 0.3 * radius}q${0.4 * radius} ${-radius} ${-0.3 * radius} ${-1.8 * radius}z`,
  ),
];

/** A roof whose corners curl up. */
const eaves = (y: number, half: number): Sprite => [
  fill(
    SLATE,
    `M${-half} ${y - 4}q${0.4 * half} 1 ${0.6 * half} -8h${0.8 * half}q${0.2 * half} 9 ${0.6 * half} 8q-4 5-10 5H${10 - half}q-6 0-10-5z`,
  ),
  line(
    SNOW,
    2.4,
    `M${2 - half} ${y - 4}q${0.4 * half} 0 ${0.55 * half} -7M${half - 2} ${y - 4}q${-0.4 * half} 0 ${-0.55 * half} -7`,
  ),
];

const turbine = (x: number, tall: number, turn: number): Sprite => [
  fill(WHITE, `M${x - 2.4} 10l1.4 ${-tall - 10}h2l1.4 ${tall + 10}z`),
  fill(
    '#ffffff',
    oval(x, -tall, 2.6),
    times(3, (blade) => {
      const at = (offset: number, share: number) =>
        spoke(turn + blade / 3 + offset, share * tall, x, -tall).join(' ');
      return `M${x} ${-tall}L${at(0, 0.52)} ${at(0.06, 0.12)}z`;
    }),
  ),
];

const pyramid = (x: number, tall: number): Sprite => [
  fill('#f6d28a', `M${x - tall - 6} 6L${x} ${-tall}L${x + tall + 6} 6z`),
  fill('#c9864e', `M${x + tall / 3} 6L${x} ${-tall}L${x + tall + 6} 6z`),
  line(
    '#a5643030',
    1,
    times(
      6,
      (at) => `M${x - (tall * (at + 1)) / 7} ${(tall * (at - 6)) / 7}h${(2 * tall * (at + 1)) / 7}`,
    ),
  ),
];

const sail = (turn: number) => {
  const at = (offset: number, radius: number) => spoke(turn + offset, radius, 0, -62).join(' ');
  return `M${at(0, 11)} ${at(0, 50)} ${at(0.036, 51)} ${at(0.11, 14.5)}z`;
};

const cabin = (at: number) => spoke(at / 12, 46, 0, -56);

export const LANDMARKS: Record<Card['landmark'], Sprite> = {
  castle: [
    ...turret(14, 6, 58),
    ...turret(-6, 9, 68),
    fill(
      STONE,
      box(-32, -28, 64, 36),
      times(8, (at) => box(8 * at - 30, -32, 4.5, 5)),
    ),
    fill(WOOD, arch(0, 8, 6.5, 24)),
    fill(GLASS, arch(-16, -12, 2, 8), arch(16, -12, 2, 8)),
    ...turret(-34, 7.5, 40),
    ...turret(34, 7.5, 36),
  ],
  lighthouse: [
    {
      d: 'M0-82l-190-26v48zM0-82l120-16v30z',
      fill: { colours: [faint(LAMP, 0.9), faint(LAMP, 0)], radius: 190 },
    },
    fill(WHITE, 'M-14 8l6-80H8l6 80zM10 8v-22h26V8z'),
    fill(
      RED,
      'M-12.7-10l1.1-15h23.2l1.1 15zM-10.4-40l1.1-15H9.3l1.1 15zM-10-89l10-10 10 10zM11-14l4-9h18l6 9z',
    ),
    fill(SHADE, 'M3-72h5l6 80H5z'),
    fill(
      GLASS,
      box(-6.5, -89, 13, 14),
      arch(-1, -29, 1.8, 7),
      arch(-1, -59, 1.6, 6),
      box(21, -9, 4, 5),
      box(28, -9, 4, 5),
    ),
    line(SLATE, 1.1, 'M-12-79h24M-12-79v6M-4-89v16M4-89v16M12-79v6M0-98v-5'),
    fill(SLATE, box(-13, -74, 26, 3.5), arch(-1, 8, 3.5, 14)),
  ],
  windmill: [
    fill('#a8553c', 'M-20 8l10-68h20l10 68z'),
    fill(SHADE, 'M3-60h7l10 68H7z'),
    fill(SLATE, 'M-12-59q0-15 12-15t12 15z'),
    fill(GLASS, arch(0, -30, 2.4, 8), arch(0, 4, 4, 14)),
    line(WHITE, 1.2, 'M-26-17h52M-26-22h52' + times(9, (at) => `M${6.5 * at - 26}-22v5`)),
    fill(
      WHITE,
      times(4, (at) => sail(0.1 + at / 4)),
    ),
    line(
      WOOD,
      1.7,
      times(4, (at) => `M0-62L${spoke(0.1 + at / 4, 52, 0, -62).join(' ')}`),
    ),
    fill(GOLD, oval(0, -62, 3)),
  ],
  pagoda: [
    fill(STONE, box(-27, -4, 54, 12)),
    line(GOLD, 1.8, 'M0-84v-24M-3-96h6M-2-101h4'),
    ...[0, 1, 2, 3].flatMap((floor) => {
      const [y, half] = [-4 - 19 * floor, 19 - 3 * floor];
      return [
        fill(RED, box(-half, y - 16, 2 * half, 16)),
        fill(SHADE, box(half / 2, y - 16, half / 2, 16)),
        fill(
          GLASS,
          times(3, (at) => box((at - 1) * half * 0.55 - 2, y - 10, 4, 7)),
        ),
      ];
    }),
    ...[0, 1, 2, 3].flatMap((floor) => eaves(-18 - 19 * floor, 36 - 4.5 * floor)),
  ],
  gate: [
    fill(
      RED,
      box(-30, -44, 6, 52),
      box(24, -44, 6, 52),
      box(-13, -62, 6, 70),
      box(7, -62, 6, 70),
      box(-33, -36, 66, 5),
      box(-17, -64, 34, 18),
    ),
    fill(GOLD, box(-8, -59, 16, 7)),
    ...eaves(-41, 48),
    ...eaves(-65, 32),
    line(WOOD, 0.7, 'M-18.5-31v6M18.5-31v6M0-31v6'),
    fill(
      GOLD,
      oval(-18.5, -22, 3, 3.8),
      oval(18.5, -22, 3, 3.8),
      oval(0, -22, 3, 3.8),
      oval(0, -79, 2.5),
    ),
  ],
  clockTower: [
    fill('#e3b683', box(-40, -26, 80, 34), box(-11, -80, 22, 88)),
    fill(COPPER, 'M-43-26l7-11h25v11zM43-26l-7-11H11v11zM-14-80q10-8 14-32 4 24 14 32z'),
    fill(SNOW, 'M-40-31l4-7h25v7zM40-31l-4-7H11v7z'),
    fill(SHADE, box(6, -80, 5, 88), 'M0-112q4 24 14 32H4z'),
    fill(STONE, box(-13, -81, 26, 3), box(-13, -56, 26, 3)),
    fill(
      GLASS,
      arch(-4, -36, 2, 12),
      arch(3, -36, 2, 12),
      arch(0, 6, 5, 22),
      ...[-33, -25, -17, 17, 25, 33].map((x) => arch(x, -7, 2.2, 12)),
    ),
    fill(WHITE, oval(0, -67, 8)),
    fill(LAMP, oval(0, -67, 8)),
    line(SLATE, 1.3, 'M0-73v6l4 2'),
  ],
  wheel: [
    line(WHITE, 0.9, times(12, (at) => `M0-56L${cabin(at).join(' ')}`) + oval(0, -56, 30)),
    line(WHITE, 2.2, oval(0, -56, 46)),
    line(RED, 3.2, 'M-22 8L0-56 22 8M-15-12h30'),
    ...[RED, GOLD, COPPER].map((colour, first) =>
      fill(
        colour,
        times(4, (at) => arch(cabin(3 * at + first)[0], cabin(3 * at + first)[1] + 8, 5, 10)),
      ),
    ),
    fill(
      GLASS,
      times(12, (at) => box(cabin(at)[0] - 3, cabin(at)[1] + 1, 6, 3)),
    ),
    fill(
      LAMP,
      times(24, (at) => oval(...spoke(at / 24, 30, 0, -56), 1.3)),
    ),
    fill(GOLD, oval(0, -56, 5)),
  ],
  observatory: [
    line(SLATE, 7, 'M4-52l26-24'),
    line(GOLD, 9, 'M29-75l1-1'),
    fill('#e8eef6', 'M-28-34a28 28 0 0 1 56 0z'),
    fill(SLATE, 'M4-61.7q7 1 12 4.7 5 10 5 23H10q0-16-6-27.7z'),
    fill(STONE, box(-27, -32, 54, 40), box(-48, -16, 24, 24)),
    fill(SHADE, box(13, -32, 14, 40)),
    fill(RED, box(-30, -36, 60, 4.5), box(-50, -19, 23, 3.5)),
    fill(
      GLASS,
      arch(-15, -12, 2.5, 11),
      arch(15, -12, 2.5, 11),
      arch(0, 6, 5, 22),
      box(-42, -10, 8, 5),
    ),
  ],
  palace: [
    ...dome(0, -48, 21),
    ...[-26, 26].flatMap((x) => dome(x, -32, 9)),
    ...[-46, 46].flatMap((x) => dome(x, -58, 6)),
    fill(
      WHITE,
      box(-40, -32, 80, 40),
      box(-17, -48, 34, 20),
      box(-50, -58, 8, 66),
      box(42, -58, 8, 66),
    ),
    fill(SHADE, box(17, -32, 4, 40), box(47, -58, 3, 66), box(-45, -58, 3, 66)),
    line(GOLD, 1.8, 'M-17-47h34M-51-44h10M41-44h10M-40-31h22M18-31h22'),
    fill(
      GLASS,
      'M-8 4v-28q0-7 8-12 8 5 8 12V4z',
      ...[-34, -25, 25, 34].map((x) => arch(x, -6, 2.6, 16)),
    ),
  ],
  ruins: [
    fill(
      WHITE,
      times(5, (at) => box(15 * at - 40, -44, 7, 42) + box(15 * at - 42, -46, 11, 3)),
      'M35-2v-22l7 5v17z',
    ),
    fill(
      SHADE,
      times(5, (at) => box(15 * at - 35.5, -43, 2.5, 41)),
    ),
    fill(STONE, 'M-45-46v-8L-2-72l14 6-2 5 10 2 7 5v8z', box(-46, -4, 92, 5), box(-52, 1, 104, 8)),
    fill(SHADE, 'M-33-55l31-13 8 4-1 9z', box(-46, 0, 92, 1.5)),
  ],
  chalet: [
    fill(WHITE, box(-32, -20, 64, 28), box(15, -66, 7, 18)),
    fill('#a86a40', 'M-32-20v-20L0-62l32 22v20z'),
    fill(SHADE, 'M-32-40L0-62l32 22v6L0-55l-32 21z'),
    line('#7c3a30', 5, 'M-41-36L0-63l41 27'),
    line(SNOW, 5, 'M-41-40L0-67l41 27'),
    fill(
      GLASS,
      oval(0, -47, 3.5),
      times(4, (at) => box(14 * at - 24.5, -37, 7, 8) + box(14 * at - 24.5, -13, 7, 8)),
    ),
    line(WOOD, 1.3, `M-36-20h72M-36-26h72${times(13, (at) => `M${6 * at - 36}-26v6`)}`),
    fill(
      RED,
      times(9, (at) => oval(8 * at - 32, -27, 2)),
    ),
  ],
  barn: [
    fill('#d8dde6', box(22, -58, 20, 66)),
    fill(SLATE, 'M21-58a11 11 0 0 1 22 0z'),
    fill(SHADE, box(35, -58, 7, 66)),
    fill(RED, 'M-38 8v-36l9-18 21-10 21 10 9 18V8z'),
    line(WHITE, 3, 'M-40-26l11-20 21-10 21 10 11 20'),
    line(WHITE, 1.6, 'M-21 6v-27H5V6M-21-21L5 5M5-21l-26 26'),
    fill(GLASS, arch(-8, -30, 5, 13)),
    line(WOOD, 1, 'M-8-57v-11M-13-65h10l-2-2'),
  ],
  turbines: [...turbine(-52, 56, 0.2), ...turbine(50, 64, 0.1), ...turbine(0, 88, 0.03)],
  mast: [
    fill(WHITE, 'M-17 8Q-4-14-3-70h6Q4-14 17 8H8Q0-14-8 8z'),
    line(RED, 2, 'M0-84v-38'),
    line(WHITE, 2.2, 'M0-102v-7M0-88v-6'),
    fill('#dfe6f0', oval(0, -74, 14, 12), oval(0, -40, 8, 3)),
    fill(SHADE, 'M4-85.5a14 12 0 0 1 0 23q8-11 0-23z'),
    fill(GLASS, box(-13.5, -76.5, 27, 4.5)),
  ],
  waterTower: [
    line(WOOD, 2.4, 'M-21 8l6-54M21 8l-6-54'),
    line(WOOD, 1.1, 'M-15-46l33 24h-36l33-24M-18-22L21 4M18-22L-21 4'),
    fill('#b9744a', box(-19, -78, 38, 32)),
    fill(SHADE, box(8, -78, 11, 32)),
    line(SLATE, 1.2, 'M-19-70h38M-19-55h38M-24-46h48M19-58l15 7v5'),
    fill(RED, 'M-23-78L0-93l23 15z'),
  ],
  pyramids: [...pyramid(44, 48), ...pyramid(-8, 72), ...pyramid(-62, 30)],
  lookout: [
    line(WOOD, 2.4, 'M-20 8l10-68M20 8L10-60'),
    line(WOOD, 1.1, 'M-10-60l23 20h-26l23-20M-13-40l29 22h-32l29-22M-16-18L20 6M16-18L-20 6'),
    fill('#e9c58e', box(-13, -80, 26, 20)),
    fill(
      GLASS,
      times(3, (at) => box(8 * at - 11, -77, 6, 8)),
    ),
    line(WHITE, 1.2, `M-19-60h38M-19-66h38${times(5, (at) => `M${9.5 * at - 19}-66v6`)}`),
    fill(RED, 'M-21-79L0-94l21 15z'),
    fill(SNOW, 'M-16-83L0-95l16 12z'),
  ],
  glasshouse: [
    fill(
      '#a6dcd6',
      arch(0, 6, 24, 66),
      'M-58 6v-20q0-16 18-16h80q18 0 18 16V6z',
      arch(0, -58, 6, 13),
    ),
    fill(faint(LAMP, 0.75), arch(0, 6, 24, 66), 'M-58 6v-20q0-16 18-16h80q18 0 18 16V6z'),
    fill('#3c9a7090', oval(-40, -4, 11), oval(0, -16, 16, 22), oval(38, -4, 13, 11)),
    line(
      WHITE,
      1.3,
      `${arch(0, 6, 24, 66)}${arch(0, 6, 5, 22)}M-12 6v-42q0-20 12-24 12 4 12 24V6M0-78v62M-24-36h48M-58-14h116M-58 6v-20q0-16 18-16h16M58 6v-20q0-16-18-16H24M-46 6v-35M-35 6v-36M35 6v-36M46 6v-35`,
    ),
  ],
};
