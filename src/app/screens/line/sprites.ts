// The things that stand beside the track. Each is drawn around the middle of its foot.
import type { Shape } from '../../../engine/contract/entry.ts';
import { arch, box, fill, line, oval, times } from '../../parts/drawing.ts';

export type Sprite = readonly Shape[];

/** Whatever has this colour stays bright at night. */
export const LAMP = '#ffd45e';
export const WATER = '#a9dcee';

const WHITE = '#fffdf8';
const LEAF = '#7fbf72';
const DEEP_LEAF = '#4f9d69';
const PALE_LEAF = '#b5d98a';
const WOOD = '#9a6b4a';
const SAND = '#f5e2b0';
const STONE = '#e4d5bd';
const SLATE = '#59647f';
const RED = '#e8705f';
const BLUE = '#6aa5d8';
const PINK = '#f4a3b5';
const STRAW = '#f0c05a';
const SHADE = '#1b1d2418';

const shadow = (radius: number) => fill(SHADE, oval(0, 0, radius, 3 + radius / 12));

// Plants

const roundTree = (crown: string): Sprite => [
  shadow(13),
  fill(crown, oval(0, -32, 13), oval(-9, -21, 10), oval(9, -21, 10)),
  fill(SHADE, 'M0-45a13 13 0 0 1 13 15A10 10 0 1 1 0-16z'),
  line(WOOD, 3, 'M0 0v-26M0-15l6-6'),
];
export const tree = roundTree(LEAF);
export const blossom = roundTree(PINK);
export const pine: Sprite = [
  shadow(11),
  line(WOOD, 3, 'M0 0v-8'),
  fill(DEEP_LEAF, 'M0-48l10 16H6l8 13H9l8 12h-34l8-12h-5l8-13h-4z'),
  fill(SHADE, 'M0-48l10 16H6l8 13H9l8 12H0z'),
];
export const bush: Sprite = [
  fill(PALE_LEAF, arch(-8, 0, 8, 11), arch(2, 0, 9, 17), arch(11, 0, 6, 9)),
];
export const grass: Sprite = [line(LEAF, 2, 'M-4 0l-3-7M0 0v-10M4 0l3-7')];
export const reeds: Sprite = [
  line(DEEP_LEAF, 1.6, 'M-3 0l-3-18M1 0v-24M5 0q1-9 6-14'),
  line(WOOD, 4, 'M-6-17l-1-5M1-22v-6'),
];
export const tulip: Sprite = [
  line(DEEP_LEAF, 2, 'M0 0v-14M0-1q-6-2-7-9M0-1q6-2 7-9'),
  fill(RED, 'M-6-25l3.5 3L0-26l2.5 4L6-25v6a6 6 0 0 1-12 0z'),
];
export const daisy: Sprite = [
  line(DEEP_LEAF, 1.8, 'M0 0v-14M0-3l5-4'),
  line(WHITE, 5, 'M0-23v12M-5-20l10 6M5-20l-10 6'),
  fill(STRAW, oval(0, -17, 3)),
];
export const sunflower: Sprite = [
  line(DEEP_LEAF, 2.5, 'M0 0v-34'),
  fill(LEAF, 'M0-10q-12 0-13-11 12 0 13 11zM0-16q1-11 13-11-1 11-13 11z'),
  line(STRAW, 6, 'M0-50v20M-10-40h20M-7-47l14 14M7-47l-14 14'),
  fill(WOOD, oval(0, -40, 6)),
];
export const vegetables: Sprite = [
  line(WOOD, 13, 'M-34-4h68M-34-24h68'),
  fill(
    PALE_LEAF,
    times(4, (index) => oval(index * 19 - 28, -28, 7)),
  ),
  line(
    LEAF,
    2.5,
    times(5, (index) => `M${index * 15 - 30}-7l-3-7m3 7l3-7`),
  ),
  line(
    '#f29441',
    5,
    times(5, (index) => `M${index * 15 - 30}-6v3`),
  ),
];

// Water

export const wave: Sprite = [line(WHITE, 2, 'M-12 0q4 0 6-4 2 4 6 4t6-4q2 4 6 4')];
export const pond: Sprite = [
  fill(WATER, 'M-62-14c0-22 30-28 52-24s34-8 56 0 22 34-6 40-36-2-58 2-44 0-44-18z'),
  line(WHITE, 2, 'M-44-12h14M22-8h18M30-28h10'),
  fill(WHITE, 'M-16-22q8 3 14 0l3-2q5 11-7 12-9 0-10-10z', oval(0, -26, 4)),
  fill('#f29441', 'M3-28l6 2-6 2z'),
];
export const sailboat: Sprite = [
  line(WHITE, 2, 'M-24 2h48'),
  fill(RED, 'M-19-9h38l-7 10h-25z'),
  fill(WHITE, 'M1-48q16 14 17 36H1zM-2-40v28h-15z'),
];
export const barge: Sprite = [
  line(WHITE, 2, 'M-40 2h80'),
  fill(DEEP_LEAF, box(-24, -21, 44, 13)),
  fill(RED, box(-27, -24, 50, 4), box(10, -32, 5, 9)),
  fill(SLATE, 'M-34-9h70l-8 10h-58z'),
  fill(
    LAMP,
    times(4, (index) => oval(index * 10 - 17, -14.5, 2.4)),
  ),
];
export const whale: Sprite = [
  fill(SLATE, 'M-28 0c0-26 36-24 44-8q6 0 7-8-6-2-6-8 6 0 8 4 3-4 9-3-1 6-6 7Q28-4 22 0z'),
  line(WHITE, 2, 'M-12-24q0-9-7-9M-12-24q0-9 7-9M-17-8v.1M-34 1h64'),
];
const shore = [fill('#c9ecf4', oval(0, -4, 56, 19)), fill(SAND, oval(0, -6, 45, 13))];
export const palmIsland: Sprite = [
  ...shore,
  line(WOOD, 4, 'M-4-8q-2-22 7-38'),
  fill(
    DEEP_LEAF,
    'M3-46q-16-10-27 6 14-5 27-6zq-6-18-21-14 12 5 21 14zq6-17 22-13-13 4-22 13zq19-6 25 11-12-8-25-11z',
  ),
  fill(LEAF, arch(16, -6, 8, 10), arch(26, -6, 5, 6)),
];
export const lighthouse: Sprite = [
  ...shore,
  fill(LEAF, oval(0, -9, 30, 8)),
  fill(WHITE, 'M-13-8l5-56H8l5 56z'),
  fill(RED, 'M-12-19l1-12h22l1 12zM-10-42l1-12H9l1 12zM-10-77l10-9 10 9z'),
  fill(LAMP, box(-6, -77, 12, 12)),
  fill(SLATE, box(-11, -66, 22, 4), arch(0, -8, 3.5, 9)),
];

// Hills and fields

export const mountain: Sprite = [
  fill('#b7c3cf', 'M-8 0l44-66L84 0z'),
  fill('#9aa9bd', 'M-78 0l62-98L48 0z'),
  fill(SHADE, 'M-16-98L48 0H-2l-16-40 8-22z'),
  fill(WHITE, 'M-16-98l19 29-10-4-7 9-8-10-12 5zM36-66l12 17-8-2-5 5-4-6-6 2z'),
];
export const tunnel: Sprite = [
  fill(PALE_LEAF, 'M-20 0Q30-76 86 0z'),
  fill(LEAF, 'M-80 0Q-16-120 50 0z'),
  fill(STONE, arch(-15, 0, 21, 38)),
  fill(SLATE, arch(-15, 0, 14, 31)),
  fill(LAMP, oval(-20, -10, 2.4), oval(-10, -10, 2.4)),
];
export const sheep: Sprite = [
  line(SLATE, 2, 'M-5 0v-5M5 0v-5'),
  fill(WHITE, oval(-6, -10, 6), oval(0, -13, 6), oval(5, -10, 6), oval(0, -8, 5)),
  fill(SLATE, oval(12, -13, 4.5, 3.5)),
];
export const cloud: Sprite = [
  fill(WHITE, arch(-16, 0, 10, 12), arch(0, 0, 14, 24), arch(17, 0, 10, 14)),
];
export const windmill: Sprite = [
  shadow(26),
  fill(WHITE, 'M-19 0l8-56h22l8 56z'),
  fill(RED, arch(0, -55, 13, 15), arch(0, 0, 6, 17)),
  fill(
    STONE,
    'M7-67l21-21 8 8-21 21zM7-53l21 21-8 8-21-21zM-7-53l-21 21-8-8 21-21zM-7-67l-21-21 8-8 21 21z',
  ),
  line(WOOD, 2.5, 'M-29-89l58 58M29-89l-58 58'),
];
export const haystack: Sprite = [
  shadow(18),
  fill(STRAW, arch(0, 0, 15, 25)),
  line(WOOD, 1.4, 'M-7-5v-5M1-12v-6M7-4v-6'),
];
export const butterfly: Sprite = [
  fill(BLUE, 'M0-20c-14-16-16 2-5 2-7 7 2 10 5 2 3 8 12 5 5-2 11 0 9-18-5-2z'),
  line(SLATE, 2, 'M0-22v8'),
];
export const balloon: Sprite = [
  line(WOOD, 1.2, 'M-7-18l3 11M7-18l-3 11'),
  fill(RED, 'M-7-17c-30-24-16-49 7-49s37 25 7 49z'),
  fill(WHITE, 'M-3-17c-12-24-7-49 3-49s15 25 3 49z'),
  fill(WOOD, box(-5, -8, 10, 8)),
];
export const fence: Sprite = [
  line(WHITE, 3, `M-26-6h52M-26-13h52${times(5, (index) => `M${index * 11 - 22} 0v-19`)}`),
];

// Night

export const moon: Sprite = [fill(LAMP, 'M6-56a26 26 0 1 0 20 38A22 22 0 0 1 6-56z')];
export const star: Sprite = [fill(LAMP, 'M0-12q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z')];
export const firefly: Sprite = [fill('#ffd45e30', oval(0, -8, 8)), fill(LAMP, oval(0, -8, 2.5))];
export const tent: Sprite = [
  fill('#ffd45e20', oval(0, 0, 58, 14)),
  fill(RED, 'M-38 0l26-42h30L42 0z'),
  fill(SHADE, 'M-12-42h30L42 0H14z'),
  fill(LAMP, 'M-23 0l11-28L-1 0z'),
];

// Buildings

export const bench: Sprite = [
  shadow(16),
  line(SLATE, 2, 'M-11 0v-17M11 0v-17'),
  line(WOOD, 3, 'M-15-7h30M-14-12h28M-14-17h28'),
];
export const lamp: Sprite = [
  line(SLATE, 2.5, 'M0 0v-32M-3 0h6'),
  fill(LAMP, 'M-3-31l-2-9H5l-2 9z'),
  fill(SLATE, 'M-7-40l7-5 7 5z'),
];
export const bandstand: Sprite = [
  shadow(44),
  line(WHITE, 3.5, 'M-28-8v-34M-10-8v-34M10-8v-34M28-8v-34M-28-19h56'),
  fill(STONE, box(-36, -9, 72, 9)),
  fill(
    RED,
    'M-40-42q28-8 40-28 12 20 40 28z',
    times(5, (index) => oval(index * 16 - 32, -42, 8, 4)),
  ),
  fill(WHITE, 'M-8-42q6-12 8-28 2 16 8 28z', oval(0, -42, 8, 4)),
  line(SLATE, 1.5, 'M0-70v-12l9 3-9 3'),
];
export const cottage: Sprite = [
  shadow(30),
  fill(WHITE, box(-22, -26, 44, 26)),
  fill(RED, 'M-27-25l11-19h32l11 19z', box(8, -51, 6, 9)),
  fill(BLUE, arch(-10, 0, 5, 17)),
  fill(LAMP, box(3, -18, 12, 10)),
];
export const greenhouse: Sprite = [
  shadow(46),
  fill('#cdebe6', 'M-40 0v-32l40-26 40 26V0z'),
  fill(LEAF, arch(-27, 0, 9, 20), arch(26, 0, 10, 24)),
  fill(RED, oval(-28, -13, 2.5), oval(24, -16, 2.5), oval(30, -9, 2.5)),
  line(WHITE, 2.5, 'M-40 0v-32l40-26 40 26V0zM-40-32h80M-13 0v-49M13 0v-49'),
];
const stall = (awning: string, goods: string): Sprite => [
  shadow(30),
  line(WOOD, 2.5, 'M-22 0v-38M22 0v-38'),
  fill(
    goods,
    times(5, (index) => oval(index * 8 - 16, -17, 4)),
  ),
  fill(WOOD, box(-24, -15, 48, 15)),
  fill(WHITE, 'M-22-52h44l6 15h-56z', oval(-11.2, -37, 5.6), oval(11.2, -37, 5.6)),
  fill(
    awning,
    'M-22-52h9l-4 15h-11zM-4.5-52h9l1 15h-11zM13-52h9l6 15H17z',
    times(3, (index) => oval((index - 1) * 22.4, -37, 5.6)),
  ),
];
export const fruitStall = stall(RED, STRAW);
export const flowerStall = stall(BLUE, PINK);
export const greenStall = stall(DEEP_LEAF, RED);
export const crate: Sprite = [
  fill(
    '#f29441',
    times(3, (index) => oval(index * 6 - 6, -12, 3.5)),
  ),
  fill(WOOD, box(-11, -11, 22, 11)),
  line(SAND, 1.2, 'M-8-5.5H8'),
];
export const bunting: Sprite = [
  line(WOOD, 2.5, 'M-60 0v-46M60 0v-46'),
  line(SLATE, 1, 'M-60-44q60 20 120 0'),
  fill(RED, 'M-52-41l13 3-9 10zM2-34h13l-6 12z'),
  fill(STRAW, 'M-34-37l13 2-8 11zM21-35l13-2-5 13z'),
  fill(BLUE, 'M-16-35l13 1-7 12zM39-38l13-3-4 13z'),
];
const tower = (wall: string, floors: number): Sprite => [
  shadow(24),
  fill(wall, box(-19, -floors * 14 - 18, 38, floors * 14 + 18), box(-11, -floors * 14 - 24, 14, 7)),
  fill(SHADE, box(11, -floors * 14 - 18, 8, floors * 14 + 18), box(-8, -11, 9, 11)),
  fill(
    LAMP,
    times(floors * 2, (index) =>
      box((index % 2) * 12 - 13, -Math.floor(index / 2) * 14 - 24, 7, 8),
    ),
  ),
];
export const flats = tower('#d99a86', 3);
export const offices = tower('#8fa9c9', 6);
export const hotel = tower('#a99ac9', 4);
export const bigWheel: Sprite = [
  shadow(34),
  line(WHITE, 2.5, `${oval(0, -62, 44)}M0-106v88M-44-62h88M-31-93l62 62M31-93l-62 62`),
  line(SLATE, 3.5, 'M-22 0L0-62 22 0'),
  fill(RED, oval(0, -106, 7), oval(0, -18, 7), oval(-44, -62, 7), oval(44, -62, 7)),
  fill(BLUE, oval(-31, -93, 7), oval(31, -93, 7), oval(-31, -31, 7), oval(31, -31, 7)),
  fill(LAMP, oval(0, -62, 6)),
];
export const stationHall: Sprite = [
  shadow(84),
  fill('#d99a86', box(-78, -38, 156, 38)),
  fill(SLATE, 'M-83-37l9-13H74l9 13z', 'M-15-94l15-20 15 20z'),
  fill(STONE, arch(0, 0, 36, 70), box(-12, -94, 24, 30)),
  fill(LAMP, arch(0, 0, 25, 58), ...[-66, -49, 49, 66].map((x) => arch(x, -9, 5, 20))),
  line(SLATE, 2, 'M-25-26h50M-9 0v-26M9 0v-26M0-26v-32M0-26l-19-23M0-26l19-23'),
  fill(WHITE, oval(0, -81, 8)),
  line(SLATE, 1.5, 'M0-86v5h4'),
];
