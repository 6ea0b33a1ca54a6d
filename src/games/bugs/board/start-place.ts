// Where the start screen puts its controls, so that they leave the food in sight.
import { distance, HEIGHT, WIDTH, type Point } from '../model/table.ts';

/** Start covers no plate whose middle is this far from its own. */
export const CLEAR = 112;

/** Start's places, the middle first. They leave room for the pace's switch at either end. */
const places = [0, -95, 95].flatMap((across) =>
  [0, 100, -110].map((down) => ({ x: WIDTH / 2 + across, y: HEIGHT / 2 + down })),
);

export const roomAt = (place: Point, plates: readonly Point[]): number =>
  Math.min(CLEAR, ...plates.map((plate) => distance(plate, place)));

/** The first place that is clear of the food, or else the one that is nearest to that. */
export const placeOfStart = (plates: readonly Point[]): Point =>
  places.reduce((best, place) => (roomAt(place, plates) > roomAt(best, plates) ? place : best));

export const isFoodHigh = (plates: readonly Point[]): boolean =>
  plates.some(({ y }) => y < HEIGHT / 4);
