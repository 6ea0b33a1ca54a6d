// Houses, boats and animals. Each is drawn around the middle of its foot.
import { arch, box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import { GLASS } from '../../../../parts/train/drawing.ts';
import { faint, GOLD, LAMP, RED, SHADE, SLATE, SNOW, WHITE, WOOD } from './colours.ts';
import type { Plant } from './plants.ts';
import type { Sprite } from './sheet.ts';
import { glow } from './sky.ts';

const WALLS = [WHITE, '#ffe2a8', '#f6b9a4', '#bfe0e6', WHITE];

export const cottage: Plant = (sheet) => [
  fill(sheet.pick(WALLS), 'M-15 4v-17l8-9 8 9h16V4z'),
  fill(SHADE, box(1, -13, 16, 17)),
  fill(WOOD, box(8, -26, 3, 6)),
  fill(sheet.pick([RED, '#b8563c', SLATE]), 'M-7-23h18l8 11H1l-8-9-8 9h-2z'),
  fill(SNOW, 'M-7-24h18l7 10H1l-8-8-8 9h-2z'),
  fill(
    GLASS,
    box(-12, -9, 3.5, 4.5),
    box(-5.5, -9, 3.5, 4.5),
    box(4, -8, 3.5, 4),
    box(11, -8, 3.5, 4),
    oval(-7, -15, 1.5),
  ),
];

export const townhouse: Plant = (sheet) => {
  const floors = sheet.pick([3, 3, 4]);
  const top = -9 * floors - 2;
  const gable = sheet.pick([
    'l11-12 11 12',
    'h3v-5h4v-5h8v5h4v5h3',
    'q6 0 6-6a5 5 0 0 1 10 0q0 6 6 6',
  ]);
  return [
    fill(sheet.pick([...WALLS, '#d9705a', '#e9a845', '#5f8fb4']), `M-11 0V${top}${gable}V0z`),
    fill(SHADE, box(9, top, 2, -top)),
    line(SNOW, 2, `M-11 ${top}${gable}`),
    fill(
      GLASS,
      times(3 * floors, (at) => box(6 * (at % 3) - 7.5, top + 3 + 9 * Math.floor(at / 3), 3, 4.5)),
    ),
  ];
};

export const skyscraper: Plant = (sheet) => {
  const [bays, floors] = [sheet.pick([3, 4, 5]), Math.round(sheet.between(7, 15))];
  const [half, top] = [3 * bays + 2, -8 * floors - 6];
  const crown = sheet.pick([
    `h${2 * half}`,
    `l${2 * half}-12`,
    `h5v-9h${half - 6}l1-20 1 20h${half - 6}v9h5`,
    `l${half}-18 ${half} 18`,
  ]);
  const pane = (at: number) =>
    sheet.between(0, 1) < 0.55
      ? box(6 * (at % bays) - half + 3.5, top + 6 + 8 * Math.floor(at / bays), 3, 4)
      : '';
  return [
    fill(sheet.pick(['#6d8fbd', '#8fa9c9', '#c9b6ad', '#5b7aa8']), `M${-half} 0V${top}${crown}V0z`),
    fill(SHADE, box(half - 5, top, 5, -top)),
    fill(sheet.light.dark ? faint(LAMP, 0.8) : '#ffffff70', times(bays * floors, pane)),
  ];
};

export const adobe: Plant = (sheet) => [
  fill(sheet.pick(['#fbe3bd', '#f3c596', WHITE]), 'M-15 4v-16h10v-10h15v12h7V4z'),
  fill(SHADE, 'M6-22h4v12h7V4H6z'),
  fill('#2f8f9d', arch(-9, 3, 2.5, 10)),
  fill(GLASS, box(-1, -17, 3.5, 4), box(-1, -7, 3.5, 4), box(10, -6, 3, 3)),
];

export const hut: Plant = (sheet) => [
  line(WOOD, 1.4, 'M-9 0v-7M0 0v-7M9 0v-7M-14-6h28'),
  fill(sheet.pick(['#e9c58e', WHITE, '#d99a6c']), box(-11, -17, 22, 10.5)),
  fill(GLASS, box(-7, -14, 4, 4), box(3, -14, 4, 4)),
  fill(
    sheet.card.landscape === 'island' ? '#c8963e' : SLATE,
    'M-18-17q9-2 12-11H6q3 9 12 11-18 3-36 0z',
  ),
  fill(SNOW, 'M-15-19q7-3 9-10H6q2 7 9 10z'),
];

export const sailboat: Plant = (sheet) => [
  fill('#10305030', oval(0, 2, 17, 2)),
  fill(WHITE, 'M1-38q13 14 15 31H1z'),
  fill(sheet.pick([RED, GOLD, WHITE]), 'M-1-33v26h-14q9-11 14-26z'),
  fill(sheet.pick([RED, SLATE]), 'M-17-5h35l-6 6h-25z'),
];

export const sampan: Sprite = [
  fill('#10305030', oval(0, 2, 26, 2)),
  fill('#c99a52', 'M-14-3q0-11 8-11H4q7 0 7 11z'),
  fill(GLASS, arch(-7, -3, 3.5, 8)),
  line(SLATE, 3, 'M18-5v-8'),
  fill(GOLD, 'M12-15l6-5 6 5z'),
  line(WOOD, 0.9, 'M19-14L30 4'),
  fill(WOOD, 'M-29-8q28 8 56 0-4 9-14 9h-28q-10 0-14-9z'),
];

export const sheep: Plant = (sheet) => [
  line('#3a3340', 1.2, 'M-3.5 0v-4M3.5 0v-4'),
  fill('#fff6e4', oval(0, -6.5, 6.5, 4), oval(-3, -8.5, 3), oval(2, -9, 3)),
  fill('#3a3340', oval(sheet.pick([-7, 7]), sheet.pick([-8, -4]), 2.4, 1.9)),
];

export const deer: Sprite = [
  fill('#8a5234', 'M-12 0l1-12q-2-8 6-8H5l4-9 3-1 6 3-1 2h-4l-3 11L9 0H7.5L6-11H-6l-3 4-1.5 7z'),
  line('#5a3828', 1, 'M11-29q-5-4-4-10M8-33l-4-1M12-30q3-4 2-9M14-34l4-2'),
  fill(WHITE, oval(-11, -17, 1.5, 2.2)),
];

export const snowman: Sprite = [
  line(WOOD, 1, 'M-5-15l-9-6M5-15l9-5'),
  fill('#c3d6ef', oval(0.8, -7, 9), oval(0.6, -20, 6)),
  fill(SNOW, oval(-0.5, -7.5, 8), oval(-0.4, -20.3, 5.3)),
  line(RED, 2.4, 'M-4.5-15q5 2 9 0l1 6'),
  fill(
    '#2b2f42',
    box(-6, -26, 12, 1.5),
    box(-4, -32, 8, 7),
    oval(-2, -21.5, 0.7),
    oval(2, -21.5, 0.7),
  ),
  fill('#f08a2c', 'M0-20.5l6 1.5-6 .7z'),
];

/** Drawn around its flame, which is 60 above its foot. */
export const streetLamp: Sprite = [
  glow(LAMP, 34, 0.7),
  fill('#2b2f42', 'M-1 6h2l.5 44 2 10h-7l2-10zM-7-6l7-6 7 6-3 13h-8z'),
  fill('#fff0c0', 'M-5-5H5L3 5h-6z'),
  fill(faint(LAMP, 1), 'M-5-5H5L3 5h-6z'),
];
