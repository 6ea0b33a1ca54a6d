// Express's rating: Elo, with puzzles as the opponents and a step that shrinks as the rating settles.
import type { Stars } from './contract/mode.ts';

export interface Rating {
  points: number;
  /** How many puzzles have been rated. */
  count: number;
}

export const UNRATED: Rating = { points: 1000, count: 0 };

const LOWEST = 100;
/** Far above any puzzle's difficulty. */
export const HIGHEST_RATING = 5000;
export const PROVISIONAL_PUZZLES = 15;

export const isProvisional = ({ count }: Rating): boolean => count < PROVISIONAL_PUZZLES;

/** The odds of 10 to the power of `lead / 400`, by multiplying alone, so every engine agrees. */
function oddsOf(lead: number): number {
  const ONE_POINT = 1.005773063001738;
  let odds = 1;
  for (let left = Math.abs(Math.round(lead)), factor = ONE_POINT; left; left >>= 1) {
    if (left & 1) odds *= factor;
    factor *= factor;
  }
  return lead < 0 ? 1 / odds : odds;
}

/**
 * The share of a puzzle's three stars that a player is expected to earn. This defines difficulty:
 * it is the rating of a player who averages a star and a half.
 */
export const expectedScore = (points: number, difficulty: number): number =>
  1 / (1 + oddsOf(difficulty - points));

/** The rating after a first try at a puzzle. */
export function rate({ points, count }: Rating, difficulty: number, stars: Stars): Rating {
  const step = Math.max(32, 2400 / (count + 5));
  const change = step * (stars / 3 - expectedScore(points, difficulty));
  return { points: Math.max(LOWEST, Math.round(points + change)), count: count + 1 };
}
