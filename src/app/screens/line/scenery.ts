// What stands where in each kind of zone, in the coordinates of track.ts.
import type { Scenery, Shape } from '../../../engine/contract/entry.ts';
import { seeded } from '../../../engine/random.ts';
import * as art from './sprites.ts';
import type { Sprite } from './sprites.ts';
import { ZONE_HEIGHT, ZONE_WIDTH } from './track.ts';

export type Placed = readonly [sprite: Sprite, x: number, y: number, scale?: number];

interface Landscape {
  ground: string;
  /** What everything fades towards in the dark theme. */
  dusk: string;
  /** Rivers, roads and fields, which cross the zone under everything else. */
  bands?: readonly Band[];
  /** The large things, in the track's three clearings. */
  landmarks: readonly Placed[];
  /** The small things, which take turns in the gaps and fill a wide screen's margins. */
  scatter: readonly Sprite[];
}

interface Band {
  y: number;
  shape: Shape;
}

/** How far a band winds from its middle. */
const SWAY = 22;

/** Wider than any screen. */
const band = (y: number, stroke: string, width: number, sway = SWAY): Band => ({
  y,
  shape: { d: `M-900 ${y}q90 ${-2 * sway} 180 0${'t180 0'.repeat(11)}`, stroke, width },
});

const road = (y: number): Band[] => [
  band(y, '#cfd2de', 22, 0),
  { y, shape: { d: `M-900 ${y}${'h12m14 0'.repeat(84)}`, stroke: '#ffffff', width: 2 } },
];

const landscapes: Record<Scenery, Landscape> = {
  park: {
    ground: '#e6f1d5',
    dusk: '#0b2618',
    bands: [band(370, '#f5ecd2', 20)],
    landmarks: [
      [art.pond, 150, 590, 1.2],
      [art.tree, 52, 560, 1.3],
      [art.reeds, 222, 590],
      [art.bandstand, 225, 335, 1.15],
      [art.blossom, 305, 300, 1.2],
      [art.bench, 150, 335],
      [art.tree, 70, 110, 1.4],
      [art.blossom, 120, 90, 1.2],
      [art.bench, 180, 100],
    ],
    scatter: [art.tree, art.bush, art.tulip, art.tree, art.grass, art.blossom],
  },
  islands: {
    ground: '#b4e1f0',
    dusk: '#06263f',
    landmarks: [
      [art.palmIsland, 95, 570, 1.25],
      [art.sailboat, 212, 580],
      [art.lighthouse, 235, 345, 1.2],
      [art.whale, 80, 90, 1.2],
      [art.palmIsland, 190, 100, 0.8],
    ],
    scatter: [art.wave, art.wave, art.wave, art.sailboat, art.wave, art.wave, art.wave],
  },
  river: {
    ground: '#e3f0dc',
    dusk: '#0a2622',
    bands: [band(575, '#f5ecd2', 78), band(575, art.WATER, 64), band(112, art.WATER, 30)],
    landmarks: [
      [art.barge, 95, 562, 1.15],
      [art.wave, 215, 594],
      [art.reeds, 190, 546],
      [art.cottage, 215, 325, 1.3],
      [art.tree, 285, 310, 1.3],
      [art.fence, 290, 345],
      [art.reeds, 70, 72],
      [art.tree, 170, 70, 1.1],
    ],
    scatter: [art.tree, art.reeds, art.bush, art.grass, art.reeds],
  },
  hills: {
    ground: '#e1ebd8',
    dusk: '#14231a',
    landmarks: [
      [art.tunnel, 125, 590, 1.2],
      [art.sheep, 170, 618],
      [art.sheep, 60, 616],
      [art.mountain, 235, 355, 1.15],
      [art.cloud, 300, 262, 0.8],
      [art.mountain, 110, 120, 0.9],
    ],
    scatter: [art.pine, art.sheep, art.pine, art.grass, art.pine],
  },
  market: {
    ground: '#f8e9d2',
    dusk: '#2b1a10',
    bands: [band(610, '#f0dcbd', 34), band(360, '#f0dcbd', 34)],
    landmarks: [
      [art.fruitStall, 65, 575, 1.1],
      [art.flowerStall, 138, 565, 1.1],
      [art.greenStall, 211, 590, 1.1],
      [art.bunting, 235, 295, 1.2],
      [art.flowerStall, 200, 345],
      [art.fruitStall, 275, 355],
      [art.cottage, 80, 110, 1.2],
      [art.greenStall, 165, 105],
    ],
    scatter: [art.crate, art.lamp, art.tree, art.crate, art.blossom],
  },
  city: {
    ground: '#e6e7ee',
    dusk: '#141728',
    bands: [...road(612), ...road(366)],
    landmarks: [
      [art.hotel, 55, 595],
      [art.offices, 102, 595],
      [art.flats, 149, 595],
      [art.hotel, 196, 595],
      [art.flats, 175, 349],
      [art.offices, 222, 349],
      [art.hotel, 269, 349],
      [art.flats, 316, 349],
      [art.offices, 70, 130],
      [art.flats, 120, 120],
      [art.tree, 175, 110],
    ],
    scatter: [art.tree, art.lamp, art.bench, art.cottage],
  },
  garden: {
    ground: '#dff0d0',
    dusk: '#0e2a12',
    bands: [band(365, '#f5ecd2', 18)],
    landmarks: [
      [art.greenhouse, 90, 575, 1.25],
      [art.vegetables, 200, 590],
      [art.cottage, 205, 320, 1.35],
      [art.sunflower, 275, 325],
      [art.sunflower, 305, 335, 1.15],
      [art.blossom, 70, 105, 1.4],
      [art.fence, 140, 100],
      [art.fence, 195, 100],
    ],
    scatter: [art.tulip, art.bush, art.sunflower, art.tulip, art.daisy],
  },
  meadow: {
    ground: '#eef0c4',
    dusk: '#23260b',
    bands: [band(600, '#e2eab0', 70), band(330, '#f5e9b4', 70)],
    landmarks: [
      [art.haystack, 70, 575, 1.3],
      [art.haystack, 112, 595],
      [art.sheep, 180, 560, 1.2],
      [art.sheep, 215, 595, 1.2],
      [art.windmill, 235, 355, 1.25],
      [art.fence, 305, 355],
      [art.balloon, 95, 115, 1.2],
      [art.cloud, 180, 70],
    ],
    scatter: [art.daisy, art.grass, art.butterfly, art.daisy, art.tulip, art.grass],
  },
  night: {
    ground: '#2b3560',
    dusk: '#0a0e2a',
    bands: [band(600, '#263056', 80), band(350, '#263056', 60)],
    landmarks: [
      [art.pine, 50, 570, 1.4],
      [art.tent, 135, 590, 1.2],
      [art.pine, 220, 580, 1.2],
      [art.cottage, 215, 335, 1.3],
      [art.lamp, 275, 340, 1.2],
      [art.pine, 315, 325, 1.3],
      [art.moon, 110, 110, 1.2],
      [art.star, 180, 60],
    ],
    scatter: [art.star, art.firefly, art.pine, art.firefly, art.star],
  },
  terminus: {
    ground: '#efe4e6',
    dusk: '#261226',
    bands: [band(615, '#e5d5d8', 26), band(368, '#e5d5d8', 26)],
    landmarks: [
      [art.bigWheel, 95, 600],
      [art.bunting, 205, 595, 0.75],
      [art.flats, 175, 345],
      [art.hotel, 222, 345],
      [art.balloon, 300, 320],
      [art.stationHall, 125, 128, 1.05],
    ],
    scatter: [art.blossom, art.lamp, art.tree, art.lamp, art.bush],
  },
};

/** Places that neither route, nor a landmark, nor the zone's sign comes near. */
const GAPS = [
  [28, 690],
  [70, 655],
  [332, 735],
  [275, 765],
  [190, 775],
  [338, 425],
  [22, 490],
  [24, 215],
  [338, 215],
  [20, 150],
  [232, 45],
] as const;

const MARGIN_COLUMNS = 4;
const MARGIN_ROWS = 7;
const MARGIN_STEP = 110;

export const coloursOf = (scenery: Scenery): Pick<Landscape, 'ground' | 'dusk'> =>
  landscapes[scenery];

/** Everything to draw in a zone, from the back to the front. */
export function sceneOf(scenery: Scenery): Placed[] {
  const { bands = [], landmarks, scatter } = landscapes[scenery];
  const random = seeded(1, scenery);
  const margins = Array.from({ length: 2 * MARGIN_COLUMNS * MARGIN_ROWS }, (_, index) => {
    const out = 30 + (Math.floor(index / 2) % MARGIN_COLUMNS) * MARGIN_STEP + random(0, 70);
    const row = Math.floor(index / 2 / MARGIN_COLUMNS);
    const y = 60 + (row * (ZONE_HEIGHT - 80)) / MARGIN_ROWS + random(0, 70);
    return [index % 2 ? -out : ZONE_WIDTH + out, y] as const;
  });
  const isClear = (y: number) =>
    bands.every((band) => Math.abs(band.y - y) > SWAY + (band.shape.width ?? 0) / 2);
  const small = [...GAPS, ...margins.filter(([, y]) => isClear(y))].map(([x, y], index): Placed => [
    scatter[index % scatter.length]!,
    x,
    y,
  ]);
  const terrain = bands.map(({ shape }) => shape);
  return [[terrain, 0, 0], ...[...landmarks, ...small].sort((one, other) => one[2] - other[2])];
}
