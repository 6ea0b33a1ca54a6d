/**
 * The lengths that earn one, two and three stars in each mode of free play: what simulated players
 * with a small, a usual and a large memory reach in two games out of three.
 */
export const starMarks: Partial<Record<string, readonly [number, number, number]>> = {
  growing: [8, 15, 24],
  fresh: [5, 7, 9],
  backward: [3, 5, 7],
};
