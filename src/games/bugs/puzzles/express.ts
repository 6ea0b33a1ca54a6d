// Deals an Express puzzle: drafts one, measures it, and drafts it again busier or calmer.
import type { Puzzle, PuzzleRequest } from '../../../engine/contract/express.ts';
import { seeded } from '../../../engine/random.ts';
import type { Deal } from '../model/deal.ts';
import { canKeepAll } from '../solver/flawless.ts';
import { difficultyOf, paceAt } from '../solver/ladder.ts';
import { draft } from './draft.ts';

const DRAFTS = 4;
const NEAR_ENOUGH = 90;

/** Some puzzles are breathers and some are storms. At one difficulty, most would end in one or two stars. */
export const SPREAD = 200;

/** A draft that cannot earn three stars is followed by one this much easier. */
const RETREAT = 200;

/** Reading the table, Start and the countdown. */
const START_SECONDS = 4;

export function dealPuzzle({ difficulty: asked, twists, seed }: PuzzleRequest): Puzzle<Deal> {
  const wanted = asked + seeded(seed, 'spread')(-SPREAD, SPREAD);
  const errorOf = ({ difficulty }: Puzzle) => Math.abs(difficulty - wanted);
  let best: Puzzle<Deal> | undefined;
  for (let drafts = 0, aim = wanted; drafts < DRAFTS || !best; drafts++) {
    const deal = draft(twists, paceAt(aim), seed);
    if (!canKeepAll(deal)) {
      aim -= RETREAT;
      continue;
    }
    const difficulty = difficultyOf(deal, wanted);
    const puzzle = { deal, difficulty, seconds: deal.seconds! + START_SECONDS };
    if (errorOf(puzzle) <= NEAR_ENOUGH) return puzzle;
    if (!best || errorOf(puzzle) < errorOf(best)) best = puzzle;
    aim += wanted - difficulty;
  }
  return best;
}
