import { seeded } from '../../engine/random.ts';

/** The table's size, in units that are the same on every screen. */
export const WIDTH = 400;
const HEIGHT = 600;

/** The least distance between two foods: their plates never touch. */
const FOOD_GAP = 84;

const foodKinds = ['burger', 'donut', 'apple', 'cupcake', 'banana'] as const;
export type FoodKind = (typeof foodKinds)[number];

export interface Point {
  x: number;
  y: number;
}

export interface Food extends Point {
  kind: FoodKind;
  eaten: boolean;
}

export function distance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return Math.sqrt(across * across + down * down);
}

/** Lays the five foods apart from each other, each with its whole plate in the lower half. */
export function layFoods(seed: number): Food[] {
  const random = seeded(seed, 'foods');
  const foods: Food[] = [];
  // Four foods cannot crowd the fifth out of an area this large, so the search ends.
  while (foods.length < foodKinds.length) {
    const place = { x: random(45, WIDTH - 45), y: random(HEIGHT / 2 + 40, HEIGHT - 65) };
    if (foods.every((food) => distance(food, place) >= FOOD_GAP)) {
      foods.push({ kind: foodKinds[foods.length]!, ...place, eaten: false });
    }
  }
  return foods;
}

/** The food that a bug at this place heads for, if any is left. */
export function nearestFood(foods: readonly Food[], place: Point): Food | undefined {
  let nearest: Food | undefined;
  let least = Infinity;
  for (const food of foods) {
    const gap = food.eaten ? Infinity : distance(place, food);
    if (gap < least) {
      nearest = food;
      least = gap;
    }
  }
  return nearest;
}
