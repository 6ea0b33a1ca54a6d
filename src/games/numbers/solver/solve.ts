/** The one way to ask whether a position can be won. */
import { deadEnd, isBounded, type Puzzle } from '../model/puzzle.ts';
import { beamSearch, type Effort } from './beam.ts';
import { exactSearch, type Finding } from './exact.ts';

/** A bounded puzzle is searched completely. `effort` is for the others, which have no end. */
export function solve(puzzle: Puzzle, effort: Effort): Finding {
  if (deadEnd(puzzle)) return 'lost';
  if (isBounded(puzzle)) return exactSearch(puzzle);
  return beamSearch(puzzle.cells, effort) ?? 'unknown';
}
