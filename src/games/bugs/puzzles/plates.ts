// Lays an Express table: a figure of five plates, stretched, turned and moved at random.
import type { Random } from '../../../engine/random.ts';
import { distance, HEIGHT, WIDTH, type Point } from '../model/table.ts';
import { doorsOf, platesOf } from './layouts.ts';

/** Plates lie on a grid this fine. */
export const PLATE_GRID = 10;

const PLATE_GAP = 76;
const MARGIN = 40;

/** With fewer, every wave would come down the same lane. */
const LEAST_DOORS = 8;

const TRIES = 400;

/** Each is five plates, as x and y in turn, about one plate apart. */
const figures = {
  line: [-2, 0, -1, 0, 0, 0, 1, 0, 2, 0],
  arc: [-1.7, -0.7, -1, 0.1, 0, 0.4, 1, 0.1, 1.7, -0.7],
  wedge: [-1.4, 0.8, -0.7, 0, 0, -0.8, 0.7, 0, 1.4, 0.8],
  zigzag: [-1.5, 0.4, -0.75, -0.4, 0, 0.4, 0.75, -0.4, 1.5, 0.4],
  ring: [0, -0.9, 0.86, -0.28, 0.53, 0.73, -0.53, 0.73, -0.86, -0.28],
  cross: [0, 0, -1, 0, 1, 0, 0, -1, 0, 1],
  corner: [-1, -1, -1, 0, -1, 1, 0, 1, 1, 1],
  camps: [-1.5, -0.5, -1.5, 0.5, 1.5, -0.5, 1.5, 0.5, 0.6, 0],
  /** One plate lies out on its own, and draws most of the bugs. */
  outpost: [-0.5, 0.4, 0.5, 0.4, -0.5, 1.4, 0.5, 1.4, 0, -1.4],
};

/** Every plate is wholly on the table, and none touches another. */
export const isSoundTable = (plates: readonly Point[]): boolean =>
  plates.every(
    (plate, at) =>
      Math.min(plate.x, WIDTH - plate.x, plate.y, HEIGHT - plate.y) >= MARGIN &&
      plates.slice(0, at).every((other) => distance(plate, other) >= PLATE_GAP),
  );

function placed(figure: readonly number[], random: Random): Point[] {
  const heading = { x: random(-8, 8), y: random(-8, 7) + 0.5 };
  const size = random(80, 104) / distance({ x: 0, y: 0 }, heading);
  const [along, across] = [size * heading.x, size * heading.y];
  // Mostly low on the table, where a thumb does not cover the way in.
  const middle = { x: random(120, 280), y: random(0, 3) ? random(300, 520) : random(100, 300) };
  const onGrid = (units: number) => Math.round(units / PLATE_GRID) * PLATE_GRID;
  return Array.from({ length: figure.length / 2 }, (_, at) => {
    const [x, y] = [figure[2 * at]!, figure[2 * at + 1]!];
    return {
      x: onGrid(middle.x + x * along - y * across),
      y: onGrid(middle.y + x * across + y * along),
    };
  });
}

export function layPlates(random: Random): Point[] {
  const all = Object.values(figures);
  const figure = all[random(0, all.length - 1)]!;
  for (let tried = 0; tried < TRIES; tried++) {
    const plates = placed(figure, random);
    if (isSoundTable(plates) && doorsOf(plates).length >= LEAST_DOORS) return plates;
  }
  return platesOf('dice');
}
