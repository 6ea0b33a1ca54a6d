// Trees and flowers. Each is drawn around the middle of its foot.
import { box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import type { Piece } from '../card.ts';
import { GOLD, mix, PINE, SHADE, SNOW, WOOD } from './colours.ts';
import { HEIGHT, WIDTH, type Sheet, type Sprite } from './sheet.ts';
import type { Slope } from './terrain.ts';

export type Plant = (sheet: Sheet) => Sprite;

const BOUGHS = [0, 1, 2, 3].map((tier) => ({ y: -5 - 9 * tier, wide: 14 - 2.8 * tier }));

export const pine: Plant = (sheet) => {
  const green = mix(PINE, '#4c9a5c', sheet.between(0, 0.5));
  return [
    fill(WOOD, box(-1.3, -6, 2.6, 8)),
    ...BOUGHS.flatMap(({ y, wide }) => [
      fill(
        green,
        `M0 ${y - 17}Q${wide / 3} ${y - 6} ${wide} ${y}q${-wide} 3 ${-2 * wide} 0Q${-wide / 3} ${y - 6} 0 ${y - 17}z`,
      ),
      fill(
        SNOW,
        `M0 ${y - 17}L${0.66 * wide} ${y - 3.5}q${-wide / 3} 1 ${-0.6 * wide} -1q${-wide / 3} 3 ${-0.85 * wide} 2z`,
      ),
      fill(
        SHADE,
        `M0 ${y - 17}Q${wide / 3} ${y - 6} ${wide} ${y}Q${wide / 2} ${y + 1.5} 0 ${y + 1.5}z`,
      ),
    ]),
  ];
};

export const tree: Plant = (sheet) => {
  const leaf = sheet.pick(sheet.growth.leaves);
  const lobes = [
    oval(0, -31, 11),
    oval(-10, -22, 9),
    oval(10, -22, 9.5),
    oval(0, -19, 9),
    oval(8, -30, 7),
  ];
  return [
    fill(mix(leaf, '#3a3a6a', 0.2), ...lobes),
    fill(leaf, oval(-1.5, -32, 9.5), oval(-10.5, -23.5, 7.8), oval(5, -25, 8), oval(-3, -23, 7)),
    fill(mix(leaf, '#ffffe0', 0.3), oval(-4, -35, 4.5), oval(-12.5, -26, 3)),
    fill(WOOD, 'M-2 2l.8-14-6-8 .8-.6L-.4-15l.2-11h1l.4 13 5-6 .7.6L1.4-10 2 2z'),
  ];
};

export const poplar: Plant = (sheet) => [
  fill(WOOD, box(-1, -6, 2, 8)),
  fill(sheet.card.season === 'autumn' ? GOLD : PINE, 'M0-46C9-30 10-4 0-4S-9-30 0-46z'),
  fill(SNOW, 'M0-46q5 9 6 18-3-4-6-1t-6.5 4Q-5-37 0-46z'),
  fill(SHADE, 'M0-46C9-30 10-4 0-4q3-20 0-42z'),
];

export const palm: Plant = (sheet) => {
  const frond = (x: number, y: number) => {
    const lift = sheet.between(8, 11);
    return `M7-44Q${7 + x * 0.55} ${-44 + y / 2 - lift} ${7 + x} ${y - 44}Q${7 + x / 2} ${-46 + y / 2} 7-43z`;
  };
  return [
    fill('#8a6244', 'M-2 2Q-1-26 6-44h2Q2-26 2 2z'),
    fill('#1f7a56', frond(-19, 11), frond(19, 12), frond(-14, -11), frond(22, -4), frond(-9, 15)),
    fill('#3fa35c', frond(-23, 1), frond(23, 5), frond(12, -13), frond(10, 16), frond(-3, -14)),
    fill(WOOD, oval(5.5, -42, 1.6), oval(8.5, -41.5, 1.6)),
  ];
};

export const cactus: Plant = (sheet) => {
  const [left, right] = [sheet.between(13, 19), sheet.between(19, 25)];
  const arms = `M0 ${-left}h-5q-4 0-4-4v-9M0 ${-right}h5q4 0 4-4v-7`;
  return [
    line('#3c8660', 4.6, arms),
    line('#3c8660', 6.5, 'M0 0v-39'),
    line('#7dba7c', 0.7, `M-1.5 0v-39M1 0v-39M-9.5 ${-left - 4}v-9M8.5 ${-right - 4}v-7`),
    fill(sheet.card.season === 'spring' ? '#ff7fa6' : '#7dba7c', oval(0, -42, 1.6)),
  ];
};

export interface Row {
  from: number;
  to: number;
  count: number;
  size: number;
  depth: number;
  /** How far below the crest one may stand. */
  spread?: number;
  piece?: Piece;
}

/** Stands things along a slope, the further ones first. */
export function plant(sheet: Sheet, kinds: Plant[], slope: Slope, row: Row): void {
  const { from, to, count, size, depth, spread = 6, piece = 'trees' } = row;
  const places = Array.from({ length: count }, (_, at) => {
    const x = from + ((to - from) * (at + sheet.between(0.15, 0.85))) / count;
    return {
      x,
      y: slope(x) + sheet.between(1, spread),
      size: size * sheet.between(0.8, 1.15),
      depth,
    };
  });
  for (const place of places.sort((a, b) => a.y - b.y))
    sheet.put(piece, sheet.pick(kinds)(sheet), place);
}

const stalk = (tall: number) => [
  line('#2c7048', 1.3, `M0 6q2 ${-tall / 2} 0 ${-tall - 6}`),
  fill('#3f8f52', 'M.5 2q-9-4-9-15 8 5 9 15zM1 0q8-4 8-13-7 4-8 13z'),
];

export const daisy: Plant = (sheet) => {
  const tall = sheet.between(14, 26);
  const petals = times(6, (at) =>
    oval(3.6 * Math.cos(at * 1.047), 3.6 * Math.sin(at * 1.047) - tall, 2.5),
  );
  return [
    ...stalk(tall),
    fill(sheet.pick(sheet.growth.flowers), petals),
    fill('#7a4520', oval(0, -tall, 1.9)),
  ];
};

export const tulip: Plant = (sheet) => {
  const tall = sheet.between(16, 26);
  const cup = `M0 ${-tall}c-6 0-6-7-5-11l3 3 2-4 2 4 3-3c1 4 1 11-5 11z`;
  return [...stalk(tall), fill(sheet.pick(sheet.growth.flowers), cup)];
};

export const grass: Plant = (sheet) => {
  const blade = (at: number) => {
    const [x, tall] = [2 * at - 5, sheet.between(12, 26)];
    return `M${x} 4q0 ${-tall / 2} ${1.8 * x} ${-tall}q${-1.4 * x + 2} ${tall / 2} ${2 - 1.8 * x} ${tall}z`;
  };
  const colour = sheet.snowy
    ? '#a58a6c'
    : mix(sheet.growth.ground[2], '#17402f', sheet.between(0.1, 0.45));
  return [fill(colour, times(6, blade))];
};

export const reed: Plant = (sheet) => {
  const [lean, tall] = [sheet.between(-6, 6), sheet.between(30, 44)];
  return [
    line('#55663a', 0.9, `M0 4q0-20 ${lean} ${-tall - 10}`),
    line(WOOD, 3, `M${0.7 * lean} ${5 - tall}l${0.2 * lean}-7`),
    ...grass(sheet),
  ];
};

/** What grows in front: flowers, or in the snow, dry grass. */
export const blooms = (sheet: Sheet, flower = daisy): Plant[] =>
  sheet.snowy ? [grass] : [flower, flower, grass];

/** A bough that hangs into the top right corner. */
export function bough(sheet: Sheet): void {
  const twigs = 'M-52 30q-16 24-44 34M-84 32q-20-16-48-14M-20 20q-6 26-26 46M-120 42q-10 14-26 18';
  const limb = 'M6 6Q-40 32-84 32t-84 18Q-124 36-84 37T6 18z';
  const tips = [
    [-166, 49],
    [-144, 60],
    [-130, 18],
    [-110, 36],
    [-94, 63],
    [-100, 20],
    [-72, 50],
    [-60, 24],
    [-45, 66],
    [-28, 44],
    [-24, 14],
    [-138, 39],
  ] as const;
  const leaf = ([x, y]: readonly [number, number]) => {
    const [dx, dy] = [sheet.between(-11, 11), sheet.between(-10, 10)];
    if (sheet.snowy) return oval(x + dx / 3, y + dy / 3, 2);
    if (sheet.card.season === 'spring')
      return times(5, (at) =>
        oval(x + dx + 3 * Math.cos(at * 1.257), y + dy + 3 * Math.sin(at * 1.257), 2.3),
      );
    return `M${x + dx / 2} ${y + dy / 2}a12 12 0 0 1 ${dx - 4} 13a12 12 0 0 1 ${4 - dx} -13z`;
  };
  const colours = sheet.snowy
    ? ['#d9483b']
    : [...sheet.growth.leaves.toReversed(), sheet.growth.leaves[0]];
  sheet.put(
    'foreground',
    [
      line('#4a3030', 1.8, twigs),
      fill('#4a3030', limb),
      line(SNOW, 3, 'M4 6Q-40 31-84 31t-70 12'),
      ...colours.map((colour) => fill(colour, ...tips.map(leaf))),
    ],
    { x: WIDTH, y: HEIGHT / 100, size: 1.1 },
  );
}
