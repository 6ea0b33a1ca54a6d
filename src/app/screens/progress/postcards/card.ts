// What a month's postcard shows. It is the same on every device.
//
// Each trait goes round a cycle of its own length: 9 landscapes, 7 lights, 5 weathers, 4 trains and
// the 12 months. So a landscape comes back in another season and light, with another landmark and
// train, and the whole set of traits comes back after 105 years.

const LANDMARKS = {
  mountains: ['castle', 'observatory', 'chalet', 'clockTower'],
  coast: ['lighthouse', 'ruins', 'wheel', 'castle'],
  river: ['pagoda', 'gate', 'palace', 'lookout'],
  farmland: ['barn', 'castle', 'turbines', 'windmill'],
  city: ['wheel', 'clockTower', 'mast', 'palace'],
  desert: ['waterTower', 'palace', 'pyramids', 'observatory'],
  forest: ['lookout', 'castle', 'pagoda', 'chalet'],
  island: ['gate', 'lighthouse', 'ruins', 'observatory'],
  meadows: ['windmill', 'glasshouse', 'clockTower', 'turbines'],
} as const;

const LIGHTS = ['dusk', 'morning', 'sunset', 'noon', 'dawn', 'night', 'golden'] as const;
const TRAINS = ['steam', 'express', 'railcar', 'goods'] as const;

const WEATHERS = {
  winter: ['snow', 'clear', 'snow', 'clouds', 'mist'],
  spring: ['breeze', 'shower', 'clouds', 'breeze', 'clear'],
  summer: ['clear', 'clouds', 'clear', 'shower', 'clouds'],
  autumn: ['mist', 'breeze', 'clouds', 'shower', 'breeze'],
} as const;

export type Landscape = keyof typeof LANDMARKS;
export type Season = keyof typeof WEATHERS;

export interface Card {
  /** Like 2027-01. It also seeds the hills, trees and clouds. */
  month: string;
  landscape: Landscape;
  landmark: (typeof LANDMARKS)[Landscape][number];
  season: Season;
  light: (typeof LIGHTS)[number];
  weather: (typeof WEATHERS)[Season][number];
  train: (typeof TRAINS)[number];
  mirrored: boolean;
  /** How many times its landscape has come before. */
  lap: number;
}

const LANDSCAPES = Object.keys(LANDMARKS) as Landscape[];
const SEASONS = Object.keys(WEATHERS) as Season[];

/** It never snows in the desert or on the island. */
export const isWarm = (landscape: Landscape): boolean => ['desert', 'island'].includes(landscape);

const inTurn = <Item>(items: readonly Item[], turn: number) => items.at(turn % items.length)!;

export function cardOf(month: string): Card {
  const [year, number] = month.split('-').map(Number) as [number, number];
  // Counted from December 2026, the month of the first ride.
  const turn = 12 * (year - 2027) + number;
  const lap = Math.floor(turn / LANDSCAPES.length);
  const landscape = inTurn(LANDSCAPES, turn);
  const season = inTurn(SEASONS, Math.floor(number / 3));
  const weather = inTurn(WEATHERS[isWarm(landscape) ? 'summer' : season], turn);
  return {
    month,
    landscape,
    landmark: inTurn(LANDMARKS[landscape], lap),
    season,
    light: inTurn(LIGHTS, turn),
    weather: landscape === 'desert' && weather === 'shower' ? 'clouds' : weather,
    train: inTurn(TRAINS, turn),
    mirrored: inTurn([false, true], turn + (lap >> 1)),
    lap,
  };
}

/** In the order in which days paint them. */
export const PIECES = [
  'train',
  'sky',
  'horizon',
  'valley',
  'hills',
  'railway',
  'sun',
  'trees',
  'houses',
  'foreground',
  'landmark',
  'touches',
] as const;

export type Piece = (typeof PIECES)[number];

const DRY_VALLEYS: Partial<Record<Landscape, string>> = {
  farmland: 'fields',
  meadows: 'fields',
  desert: 'sand',
};

/** What a piece is on a card: its sun may be the moon, and its hills a city's towers. */
export function subjectOf({ landscape, light }: Card, piece: Piece): string {
  if (piece === 'valley') return DRY_VALLEYS[landscape] ?? 'water';
  if (piece === 'hills' && landscape === 'city') return 'towers';
  return piece === 'sun' && (light === 'dusk' || light === 'night') ? 'moon' : piece;
}
