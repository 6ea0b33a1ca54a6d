import { seeded } from '../../../engine/random.ts';

/** The table's size, in units that are the same on every screen. */
export const WIDTH = 400;
export const HEIGHT = 600;

/** The least distance between two foods: their plates never touch. */
const FOOD_GAP = 84;

export const foodKinds = ['burger', 'donut', 'apple', 'cupcake', 'banana'] as const;
export type FoodKind = (typeof foodKinds)[number];

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its plate's, even while a thief carries it. */
export interface Food extends Point {
  kind: FoodKind;
  eaten: boolean;
  /** A thief has it. It is not lost until the thief has left the table. */
  carried?: boolean;
}

export function distance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return Math.sqrt(across * across + down * down);
}

/** Places a plate for each food, apart from the others and wholly in the lower half. */
export function scatterPlates(seed: number): Point[] {
  const random = seeded(seed, 'foods');
  const plates: Point[] = [];
  // Four plates cannot crowd the fifth out of an area this large, so the search ends.
  while (plates.length < foodKinds.length) {
    const place = { x: random(45, WIDTH - 45), y: random(HEIGHT / 2 + 40, HEIGHT - 65) };
    if (plates.every((plate) => distance(plate, place) >= FOOD_GAP)) plates.push(place);
  }
  return plates;
}

export const serve = (plates: readonly Point[]): Food[] =>
  plates.map(({ x, y }, at) => ({ kind: foodKinds[at]!, x, y, eaten: false }));

/** The food that a bug at this place heads for, if any is still on its plate. */
export function nearestFood(foods: readonly Food[], place: Point): Food | undefined {
  let nearest: Food | undefined;
  let least = Infinity;
  for (const food of foods) {
    const gap = food.eaten || food.carried ? Infinity : distance(place, food);
    if (gap < least) {
      nearest = food;
      least = gap;
    }
  }
  return nearest;
}

export const withFood = (foods: readonly Food[], index: number, change: Partial<Food>): Food[] =>
  foods.with(index, { ...foods[index]!, ...change });
