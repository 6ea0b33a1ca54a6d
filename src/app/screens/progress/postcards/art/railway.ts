// What carries the rails across a card, and the train on them. A bridge's deck is at y = 0.
import { arch, box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import {
  bogies,
  CAR,
  coach,
  engine,
  GLASS,
  IRON,
  type Livery,
} from '../../../../parts/train/drawing.ts';
import type { Card } from '../card.ts';
import { faint, GOLD, LAMP, mix, RED, SHADE, SLATE, SNOW, STONE, WHITE, WOOD } from './colours.ts';
import { fade, WIDTH, type Sheet, type Sprite } from './sheet.ts';

const deck = (colour: string): Sprite => [
  fill(colour, box(0, 0, WIDTH, 5)),
  fill(SHADE, box(0, 5, WIDTH, 2)),
  line(IRON, 1.2, `M0 0H${WIDTH}`),
  line(SNOW, 1.6, `M0 1.5H${WIDTH}`),
];

export function viaduct(span: number, tall: number, colour = STONE): Sprite {
  const [count, radius] = [Math.ceil(WIDTH / span), 0.39 * span];
  const wall = (inset: number) =>
    `M0 0H${count * span}V${tall}${times(count, (at) => {
      const right = (count - at - 0.5) * span + radius;
      return `H${right - inset}V${13 + radius}a${radius - inset / 2} ${radius} 0 0 0 ${inset - 2 * radius} 0V${tall}`;
    })}H0z`;
  const stones = times(
    count,
    (at) =>
      `M${at * span - 0.11 * span} ${14 + radius}h${0.22 * span}M${at * span - 9} 12h7m4 5h7m-11 5h6`,
  );
  return [
    fill(mix(colour, '#3a3060', 0.4), wall(5)),
    fade(wall(0), 0, tall, colour, mix(colour, '#6a5570', 0.3)),
    line('#5a403040', 1.2, stones),
    ...deck(mix(colour, '#ffffff', 0.35)),
  ];
}

export const trestle = (tall: number): Sprite => [
  line(
    '#8a5a40',
    1.2,
    times(15, (at) =>
      times(Math.ceil(tall / 30), (row) => `M${40 * at} ${5 + 30 * row}l40 30h-40l40-30`),
    ),
  ),
  line(
    WOOD,
    3,
    times(16, (at) => `M${40 * at} 4v${tall}`),
  ),
  ...deck(WOOD),
];

export function steelArch(colour: string): Sprite {
  const underside = (x: number) => 16 + ((x - 300) / 210) ** 2 * 105;
  const bay = (at: number) => 90 + 30 * at;
  return [
    line(
      colour,
      1.2,
      times(
        14,
        (at) =>
          `M${bay(at + Number(at > 6))} 4L${bay(at + Number(at <= 6))} ${underside(bay(at + Number(at <= 6)))}`,
      ),
    ),
    line(
      colour,
      2.2,
      times(15, (at) => `M${bay(at)} 4V${underside(bay(at))}`),
    ),
    line(colour, 6, 'M90 121Q300-89 510 121'),
    ...deck(colour),
  ];
}

/** Spans of steel that bow above the deck, on piers of stone. */
export const bowstrings = (colour: string, tall: number): Sprite => [
  fill(
    STONE,
    times(5, (at) => box(150 * at - 8, 4, 16, tall)),
  ),
  fill(
    SHADE,
    times(5, (at) => box(150 * at + 2, 4, 6, tall) + box(150 * at - 8, tall + 4, 16, 14)),
  ),
  line(
    colour,
    1,
    times(40, (at) => `M${15 * at} 0v${-1.76 * (at % 10) * (10 - (at % 10))}`),
  ),
  line(colour, 3.5, `M0 0${'q75-88 150 0'.repeat(4)}`),
  fill(
    LAMP,
    times(40, (at) => oval(15 * at, -1.76 * (at % 10) * (10 - (at % 10)), 1.4)),
  ),
  ...deck(colour),
];

export const causeway = (tall: number): Sprite => [
  fill(
    WHITE,
    times(13, (at) => `M${50 * at - 14} 4h28q-10 3-10 10v${tall - 10}h-8V14q0-7-10-10z`),
  ),
  fill(
    '#10305028',
    times(13, (at) => box(50 * at - 4, tall + 4, 8, 14) + box(50 * at + 1, 12, 3, tall - 8)),
  ),
  ...deck(WHITE),
];

export const embankment = (grass: string): Sprite => [
  line(
    WOOD,
    1.5,
    times(6, (at) => `M${110 * at + 25} 0v-42m-6 5h12`),
  ),
  line('#3a405460', 0.6, `M-85-37${'q55 12 110 0'.repeat(7)}`),
  fade(box(0, 3, WIDTH, 16), 3, 19, mix(grass, '#1d3f3a', 0.3), grass),
  ...deck('#b3a396'),
  fill(
    WOOD,
    times(75, (at) => box(8 * at, 0.6, 4, 1.8)),
  ),
];

const LIVERIES: Livery[] = [
  { body: RED, roof: WHITE, stripe: GOLD },
  { body: WHITE, roof: SLATE, stripe: RED },
  { body: '#ffc83a', roof: WHITE, stripe: '#1f5fae' },
  { body: '#1f6fc4', roof: WHITE, stripe: WHITE },
  { body: '#f07a2c', roof: WHITE, stripe: WHITE },
  { body: '#a52c48', roof: '#e9dcc4', stripe: GOLD },
];

const carriage = ({ body, stripe }: Livery): Sprite => [
  bogies(),
  fill(IRON, box(-3, -8, 6, 2)),
  fill(body, box(-62, -23, 60, 18)),
  fill('#fbebc8', box(-62, -22, 60, 10)),
  fill(IRON, 'M-64-22q2-4 8-4h48q6 0 8 4z'),
  fill(SNOW, 'M-62-24q2-3 6-3h48q4 0 6 3z'),
  fill(
    GLASS,
    times(6, (at) => arch(9.4 * at - 55.5, -13.5, 3, 7)),
  ),
  line(stripe, 0.9, 'M-60-8.5h56'),
];

const locomotive = ({ body }: Livery): Sprite => [
  fill(IRON, 'M-17-21l-2-11h10l-2 11z', box(-62, -9, 58, 4), 'M-8-9l8 9h-9z', arch(-7, -9, 4, 13)),
  fill(GOLD, arch(-28, -20, 3.5, 8), box(-19.5, -33, 11, 2), oval(-3, -17, 2.2)),
  fill(body, box(-46, -22, 38, 13), box(-61, -28, 18, 20)),
  line(GOLD, 1, 'M-36-21.5v12M-21-21.5v12'),
  fill(IRON, 'M-64-27q12-6 24 0z'),
  fill(GLASS, arch(-52, -17, 4.5, 8.5)),
  fill(IRON, ...[-52, -38, -24].map((x) => oval(x, -6.3, 6.3)), oval(-12, -3, 3)),
  line(
    RED,
    1.6,
    times(3, (at) => oval(14 * at - 52, -6.3, 3.8)),
  ),
  line(WHITE, 1.2, 'M-52-5h38'),
];

const railcar = (livery: Livery): Sprite => [
  line(IRON, 1, 'M-24-26l7-5-7-5m-4 0h9'),
  ...coach(livery),
  fill(GOLD, oval(-2, -8.5, 1.6)),
];

const diesel = ({ body, stripe }: Livery): Sprite => [
  bogies(),
  fill(body, 'M-62-5v-16h34v-6h15l2 8h7q3 0 3 3v11z'),
  fill(stripe, 'M-62-11h44l6-4h11v3h-10l-6 4h-45z'),
  fill(
    IRON,
    box(-30, -28.5, 18, 2),
    box(-42, -25, 4, 4),
    times(6, (at) => box(4 * at - 58, -19, 2, 5)),
  ),
  fill(GLASS, 'M-25-24.5h10l1.3 6H-25z'),
];

const wagon = (colour: string, isTank: boolean): Sprite => [
  bogies(),
  fill(IRON, box(-64, -7, 66, 2), isTank ? box(-36, -26, 8, 4) : ''),
  fill(colour, isTank ? 'M-54-23h44a8 8 0 0 1 0 16h-44a8 8 0 0 1 0-16z' : box(-61, -24, 58, 17)),
  line(SHADE, 1.4, isTank ? 'M-48-22v14M-16-22v14' : times(11, (at) => `M${5 * at - 57}-22v13`)),
];

const TRAINS: Record<Card['train'], (livery: Livery) => Sprite[]> = {
  steam: (livery) => {
    const body = livery.body === WHITE ? '#1d7a58' : livery.body;
    return [locomotive, carriage, carriage, carriage].map((car) => car({ ...livery, body }));
  },
  express: (livery) => [engine, coach, coach, coach].map((car) => car(livery)),
  railcar: (livery) => [railcar, coach, railcar].map((car) => car(livery)),
  goods: (livery) => [
    diesel(livery),
    wagon('#2fa0a8', false),
    wagon(WHITE, true),
    wagon('#e8a232', false),
  ],
};

/** Lays a bridge at a height, and stops the card's train on it with its front at `x`. */
export function railway(sheet: Sheet, bridge: Sprite, y: number, x: number, size = 1): void {
  sheet.put('railway', bridge, { y });
  if (sheet.card.train === 'steam') steam(sheet, x - 14 * size, y - 36 * size);
  const beam = { colours: [faint(LAMP, 0.8), faint(LAMP, 0)], radius: 90 };
  sheet.put('train', [{ d: 'M-3-12l93-14V0H20z', fill: beam }], { x, y, size });
  for (const [at, car] of TRAINS[sheet.card.train](sheet.pick(LIVERIES)).entries()) {
    sheet.put('train', car, { x: x - at * CAR.length * size, y, size });
  }
}

function steam(sheet: Sheet, x: number, y: number) {
  const puffs = times(13, (at) => {
    const radius = 3 + 3.2 * Math.sqrt(at) * sheet.between(0.75, 1.1);
    return oval(-0.55 * at * (at + 6), -9 * Math.sqrt(at) + sheet.between(-2, 2), radius);
  });
  const colours = ['#ffffffff', '#ffffffe0', '#ffffff10'];
  sheet.put('train', [{ d: puffs, fill: { colours, radius: 140 } }], { x, y });
}
