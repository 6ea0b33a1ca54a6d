// The ways in which a station's table can be laid.
import { distance, HEIGHT, nearestFood, serve, WIDTH, type Point } from '../model/table.ts';

/** Each is five plates, as x and y in turn. */
const layouts = {
  row: [48, 500, 124, 500, 200, 500, 276, 500, 352, 500],
  arc: [56, 430, 116, 490, 200, 515, 284, 490, 344, 430],
  wedge: [200, 380, 140, 450, 260, 450, 80, 520, 320, 520],
  dice: [120, 390, 280, 390, 200, 460, 120, 530, 280, 530],
  stairs: [60, 340, 130, 388, 200, 436, 270, 484, 340, 532],
  corner: [60, 450, 145, 450, 60, 535, 145, 535, 230, 535],
  camps: [56, 450, 344, 450, 56, 535, 344, 535, 200, 535],
  spine: [200, 220, 200, 298, 200, 376, 200, 454, 200, 532],
  belt: [48, 300, 124, 300, 200, 300, 276, 300, 352, 300],
  ring: [200, 232, 268, 281, 242, 361, 158, 361, 132, 281],
  upturned: [56, 170, 116, 110, 200, 85, 284, 110, 344, 170],
};
export type Layout = keyof typeof layouts;

export const platesOf = (layout: Layout): Point[] =>
  Array.from({ length: 5 }, (_, at) => ({
    x: layouts[layout][2 * at]!,
    y: layouts[layout][2 * at + 1]!,
  }));

/** Doors are this far apart, so that one tap never catches bugs from three in a row. */
const DOOR_GAP = 40;

/** No door is nearer than this to a plate, which leaves time to react. */
const CLEARANCE = 225;

/** A bug must head well into the table. One that crept along the edge would be half out of sight. */
const LEAST_INWARD = 0.45;

function isOpen(door: Point, plates: readonly Point[]): boolean {
  const plate = nearestFood(serve(plates), door)!;
  const inward = Math.abs(door.x % WIDTH === 0 ? plate.x - door.x : plate.y - door.y);
  return distance(door, plate) >= CLEARANCE && inward >= LEAST_INWARD * distance(door, plate);
}

/** The places on the edge where bugs may enter, clockwise from the foot of the left side. */
export function doorsOf(plates: readonly Point[]): Point[] {
  const along = (length: number) =>
    Array.from({ length: length / DOOR_GAP - 1 }, (_, at) => (at + 1) * DOOR_GAP);
  return [
    ...along(HEIGHT).map((y) => ({ x: 0, y: HEIGHT - y })),
    ...along(WIDTH).map((x) => ({ x, y: 0 })),
    ...along(HEIGHT).map((y) => ({ x: WIDTH, y })),
    ...along(WIDTH).map((x) => ({ x: WIDTH - x, y: HEIGHT })),
  ].filter((door) => isOpen(door, plates));
}
