import type { Stars } from '../../engine/mode.ts';

/**
 * The lengths that earn one, two and three stars in each mode of free play: what simulated players
 * with a small, a usual and a large memory reach in two games out of three.
 */
export const starMarks: Partial<Record<string, readonly [number, number, number]>> = {
  growing: [8, 15, 24],
  fresh: [5, 7, 9],
  backward: [3, 5, 7],
};

/** A set gives a star for each third of its numbers that was right. */
export const setStars = ({ right = 0, asked = 3 }: Partial<Record<string, number>>): Stars =>
  Math.min(3, Math.floor((3 * right) / Math.max(1, asked))) as Stars;
