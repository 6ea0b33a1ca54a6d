// Which of a game's twists a player does best and worst at, beside what their rating expects.
import type { ExpressTwist } from '../../../engine/contract/express.ts';
import { expectedScore } from '../../../engine/rating.ts';
import type { Rated } from '../../../storage/results/ratings.ts';

/** Fewer puzzles of a twist say nothing about it. */
const FEWEST = 3;

/** Null until two twists have been played enough, and differ. */
export function strengthsOf(twists: readonly ExpressTwist[], attempts: readonly Rated[]) {
  const ranked = twists
    .flatMap((twist) => {
      const surpluses = attempts.flatMap(({ twists: its, difficulty, before, stars }) =>
        difficulty !== undefined && its.includes(twist.id)
          ? stars / 3 - expectedScore(before, difficulty)
          : [],
      );
      if (surpluses.length < FEWEST) return [];
      return { twist, mean: surpluses.reduce((a, b) => a + b) / surpluses.length };
    })
    .sort((a, b) => b.mean - a.mean);
  const [best, worst] = [ranked[0], ranked.at(-1)];
  return best && worst && best.mean > worst.mean
    ? { strongest: best.twist, weakest: worst.twist }
    : null;
}
