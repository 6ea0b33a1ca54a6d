// Outlines for Express: a box, with holes cut from it in a symmetrical pattern.
import type { Random } from '../../../engine/random.ts';

/** Tiles stay large enough for a thumb on the smallest phone. */
const MOST_COLUMNS = 7;
const MOST_ROWS = 8;
const ATTEMPTS = 40;

export interface Outline {
  columns: number;
  /** Row by row: whether each place has a tile. */
  filled: boolean[];
}

/** Scores a place by where it lies, from −1 to 1 across and down. */
type Pattern = (across: number, down: number) => number;

const { abs, max, min } = Math;

/** The highest scores are cut first. */
const cuts: Pattern[] = [
  (x, y) => abs(x) + abs(y), // a diamond
  (x, y) => -max(abs(x), abs(y)), // a ring
  (x, y) => abs(x) - abs(y), // an hourglass
  (x, y) => abs(y) - abs(x), // a bow tie
  (x, y) => min(abs(x), abs(y)), // a cross
  (x, y) => abs(x) - y, // a pyramid
  (x, y) => abs(x) + y, // a shield
  (x, y) => y - 2 * abs(x), // an arch
  (x, y) => -y - 2 * abs(x), // a cup
  (x, y) => abs(abs(x) + y / 2 - 0.2), // a chevron
  (x, y) => x * y, // a slope
  () => 0, // anything
];

/** The highest scores are glimpsed first. */
const glimpses: Pattern[] = [
  (_, y) => -y,
  (_, y) => y,
  (x) => abs(x),
  (x) => -abs(x),
  (_, y) => abs(y),
  (x, y) => abs(x) + abs(y),
  (x, y) => -abs(x) - abs(y),
  (x, y) => -abs(abs(x) - abs(y)),
];

function scoreOf(pattern: Pattern, { columns, filled }: Outline, place: number): number {
  const rows = filled.length / columns;
  const centred = (at: number, size: number) => (2 * at - (size - 1)) / (size - 1);
  return pattern(centred(place % columns, columns), centred(Math.floor(place / columns), rows));
}

/** Whether the tiles hang together by their sides, and reach all four edges of the box. */
function isWhole({ columns, filled }: Outline): boolean {
  const reached = new Set([filled.indexOf(true)]);
  for (const place of reached) {
    const column = place % columns;
    const beside = [column > 0 ? place - 1 : -1, column < columns - 1 ? place + 1 : -1];
    for (const next of [place - columns, place + columns, ...beside]) {
      if (filled[next]) reached.add(next);
    }
  }
  const tiles = [...reached];
  return (
    tiles.length === filled.filter(Boolean).length &&
    min(...tiles) < columns &&
    max(...tiles) >= filled.length - columns &&
    tiles.some((place) => place % columns === 0)
  );
}

/** Cuts places away with their mirror images, or their opposites, down to `count` tiles if it can. */
function carve(columns: number, rows: number, count: number, random: Random): Outline | null {
  const outline = { columns, filled: Array<boolean>(columns * rows).fill(true) };
  const { filled } = outline;
  const pattern = cuts[random(0, cuts.length - 1)]!;
  const isMirrored = pattern(-1, 1) === pattern(1, 1);
  const scores = filled.map((_, place) => scoreOf(pattern, outline, place) + random(0, 20) / 100);
  let left = filled.length;
  for (const place of [...filled.keys()].sort((a, b) => scores[b]! - scores[a]!)) {
    const twin = isMirrored
      ? place + columns - 1 - 2 * (place % columns)
      : filled.length - 1 - place;
    const taken = twin === place ? 1 : 2;
    if (!filled[place] || left - taken < count) continue;
    filled[place] = filled[twin] = false;
    if (isWhole(outline)) left -= taken;
    else filled[place] = filled[twin] = true;
  }
  return left === count ? outline : null;
}

/** An outline of `count` tiles, from 8 to 48, that is about square or upright. */
export function outlineOf(count: number, random: Random): Outline {
  // Most boxes have room for enough holes to make a figure. A lone notch only looks like a mistake.
  const leastPlaces = random(0, 5) ? 1.15 * count : count;
  const boxes: [columns: number, rows: number][] = [];
  for (let columns = 3; columns <= MOST_COLUMNS; columns++) {
    for (let rows = columns - 1; rows <= min(columns + 2, MOST_ROWS); rows++) {
      const places = columns * rows;
      if (leastPlaces <= places && places <= 1.55 * count) boxes.push([columns, rows]);
    }
  }
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const outline = carve(...boxes[random(0, boxes.length - 1)]!, count, random);
    if (outline) return outline;
  }
  // Some counts have no symmetrical outline, and get a short last row.
  const [columns] = boxes[0]!;
  const length = columns * Math.ceil(count / columns);
  return { columns, filled: Array.from({ length }, (_, place) => place < count) };
}

/** At least `count` tiles that make a figure, such as a band, the middle or the rim. */
export function figureIn(outline: Outline, count: number, random: Random): number[] {
  const pattern = glimpses[random(0, glimpses.length - 1)]!;
  const tiles = [...outline.filled.keys()].filter((place) => outline.filled[place]);
  const score = (tile: number) => Math.round(100 * scoreOf(pattern, outline, tile));
  const scores = tiles.map(score).sort((a, b) => b - a);
  return tiles.filter((tile) => score(tile) >= scores[min(count, tiles.length) - 1]!);
}
