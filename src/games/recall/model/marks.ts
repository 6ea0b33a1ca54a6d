import type { Stars } from '../../../engine/contract/mode.ts';

/**
 * The lengths that earn one, two and three stars in each mode of free play: what simulated players
 * with a small, a usual and a large memory reach in two games out of three.
 */
export const starMarks = new Map<string, readonly [number, number, number]>([
  ['growing', [8, 15, 24]],
  ['fresh', [5, 7, 9]],
  ['backward', [3, 5, 7]],
]);

/** In Express each wrong answer costs a star, so this many end a puzzle. */
export const LAST_MISS = 3;

/** The stars of a set. Outside Express, there is one for each third of its answers that was right. */
export function setStars(
  variant: string,
  { right = 0, asked = 3 }: Partial<Record<string, number>>,
): Stars {
  const stars =
    variant === 'express' ? LAST_MISS - (asked - right) : (3 * right) / Math.max(1, asked);
  return Math.max(0, Math.min(3, Math.floor(stars))) as Stars;
}

/** The fewest right answers that earn a set so many stars. */
export const rightAnswersFor = (variant: string, stars: number, asked: number): number =>
  variant === 'express' ? asked - (LAST_MISS - stars) : Math.ceil((stars * asked) / 3);

/** The stars of a climb that got this far. Null for a mode with no marks. */
export const climbStars = (variant: string, score: number): Stars | null =>
  (starMarks.get(variant)?.filter((mark) => score >= mark).length ?? null) as Stars | null;
