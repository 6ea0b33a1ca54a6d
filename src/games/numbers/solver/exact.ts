/**
 * A complete search, for puzzles with a limit on Generates. Its moves come from `puzzle.ts`, so it
 * serves every twist.
 */
import type { Move, Solution } from '../model/cells.ts';
import {
  after,
  isShortOfPairs,
  isSolved,
  keyOf,
  legalMoves,
  type Puzzle,
} from '../model/puzzle.ts';

/** `lost` is proved. `unknown` means that the search gave up. */
export type Finding = Solution | 'lost' | 'unknown';

/** No station has more positions than this, so a search from any of them comes to an end. */
export const MAX_POSITIONS = 12_000;

/** Goes depth first, and remembers the positions that it has found to be lost. */
export function exactSearch(start: Puzzle, positions = MAX_POSITIONS): Finding {
  const lost = new Set<string>();
  const solution: Move[] = [];

  function isWinnable(puzzle: Puzzle): boolean {
    if (isSolved(puzzle)) return true;
    if (isShortOfPairs(puzzle)) return false;
    const key = keyOf(puzzle);
    if (lost.has(key) || --positions < 0) return false;
    for (const move of legalMoves(puzzle)) {
      solution.push(move);
      if (isWinnable(after(puzzle, move))) return true;
      solution.pop();
    }
    lost.add(key);
    return false;
  }

  if (isWinnable(start)) return solution;
  return positions < 0 ? 'unknown' : 'lost';
}
