/** Express's puzzles: plants a solution in a fresh outline, and then tunes the traps around it. */
import type { Puzzle as Served, PuzzleRequest } from '../../../engine/contract/express.ts';
import { seeded } from '../../../engine/random.ts';
import { gemCount, kindCounts } from '../model/cells.ts';
import type { Deal } from '../model/deal.ts';
import { legalPairs, type Puzzle } from '../model/puzzle.ts';
import { MAX_POSITIONS } from '../solver/exact.ts';
import { measure, type Measure } from '../solver/ladder.ts';
import { firstPair, survey } from '../solver/players.ts';
import { withoutEachTwist } from './generate.ts';
import { drawOutline, FEWEST_CELLS, MOST_CELLS } from './outline.ts';
import {
  plant,
  puzzleFrom,
  thinned,
  withKindsSwapped,
  type Planting,
  type Twists,
} from './plant.ts';
import { expressDeal } from './puzzle-deal.ts';

/** The positions to look at in all. */
const EFFORT = 30_000;
/** What a candidate costs besides its positions. */
const OVERHEAD = 40;
/** A candidate within this many points of the request, and with no flaw, ends the search. */
const CLOSE = 50;
/** What each flaw counts for, in points. */
const FLAW = 150;
/** Swaps in a row that bring no gain, after which a new outline is drawn. */
const PATIENCE = 6;
/** From here on the first pair in sight loses, and so does Generating at once. */
const TRAPS_FROM = 700;
/** From here on, at least half of the first moves lose. */
const SHARP_FROM = 1100;

interface Candidate {
  planting: Planting;
  puzzle: Puzzle;
  found: Measure;
  misfit: number;
}

/** The number of digits that usually gives this difficulty. */
function sizeFor(difficulty: number, { generates, diagonals, gems }: Twists): number {
  const steps = (difficulty - 400) / 100;
  if (gems) return (generates ? 10 : 12) + steps * (generates ? 0.5 : diagonals ? 0.7 : 1);
  if (generates) return 8 + steps * (diagonals ? 0.25 : 0.45);
  return 11 + steps;
}

/** What makes a puzzle dull, whatever its difficulty. */
function flawsOf(puzzle: Puzzle, { openings, pairs }: Measure, wanted: number): number {
  return [
    wanted >= SHARP_FROM && openings > 0.5,
    kindCounts(puzzle.cells).filter(Boolean).length < 4,
    puzzle.gems && (pairs < 4 || gemCount(puzzle.cells) < 2),
  ].filter(Boolean).length;
}

export function expressPuzzle({ difficulty, twists: asked, seed }: PuzzleRequest): Served<Deal> {
  const random = seeded(seed, 'express');
  // Diagonals and a Generate together leave too many ways to win for a puzzle to be hard.
  const ids = asked.includes('once') && asked.includes('diagonals') ? asked.slice(0, 1) : asked;
  const twists: Twists = {
    generates: ids.includes('once') ? 1 : 0,
    diagonals: ids.includes('diagonals'),
    gems: ids.includes('gems'),
  };
  const hasTraps = difficulty >= TRAPS_FROM;
  const mostPositions = 250 + Math.round((difficulty * difficulty) / 2500);
  const mostOpen = twists.gems && !twists.generates ? 5 : twists.generates ? 3 : 4;
  let positions = EFFORT;
  /** It shrinks after a board that is too large to search, and follows the difficulties found. */
  let size = sizeFor(difficulty, twists);

  function plantAfresh(): Planting {
    size = Math.min(Math.max(size, FEWEST_CELLS + 1), MOST_CELLS - 1);
    const digits = Math.round(size) + random(-1, 1);
    // With no Generate, clearing the board takes a partner for each digit.
    const even = twists.generates || twists.gems ? digits : Math.max(10, digits - (digits % 2));
    return plant(drawOutline(even, random), twists, random);
  }

  function measured(puzzle: Puzzle): Measure | null {
    const { found, positions: spent } = measure(puzzle, mostPositions);
    positions -= spent;
    return found;
  }

  /** Null unless it fits better than `rival`. The slow checks come last. */
  function assess(planting: Planting, rival: number): Candidate | null {
    let puzzle = puzzleFrom(planting);
    positions -= OVERHEAD;
    const isCrowded = legalPairs(puzzle).length > mostOpen + 1;
    const isObvious = hasTraps && survey(puzzle, firstPair).chance === 1;
    if (positions > 0 && (isCrowded || isObvious)) return null;

    let found = measured(puzzle);
    if (found && puzzle.pairs && found.pairs < puzzle.pairs) {
      puzzle = { ...puzzle, pairs: found.pairs };
      found = measured(puzzle);
    }
    const miss = found ? found.difficulty - difficulty : Infinity;
    if (rival === Infinity) size -= Math.min(Math.max(miss / 800, -0.5), 0.5);
    if (!found) return null;
    let misfit = Math.abs(miss) + FLAW * flawsOf(puzzle, found, difficulty);
    if (misfit >= rival) return null;

    // Each twist must matter. The limit on pairs is already as tight as it can be.
    const simpler = withoutEachTwist(puzzle).filter(
      ({ cells, pairs }) => pairs === puzzle.pairs && (hasTraps || cells === puzzle.cells),
    );
    misfit += 2 * FLAW * simpler.filter(measured).length;
    return misfit < rival ? { planting, puzzle, found, misfit } : null;
  }

  let best: Candidate | null = null;
  let current: Candidate | null = null;
  for (let stale = 0; !best || (positions > 0 && best.misfit > CLOSE); stale++) {
    if (stale > PATIENCE) current = null;
    const drawn: Planting = current ? withKindsSwapped(current.planting, random) : plantAfresh();
    const next = assess(thinned(drawn, mostOpen, random), current?.misfit ?? Infinity);
    if (!next) continue;
    current = next;
    stale = 0;
    if (next.misfit < (best?.misfit ?? Infinity)) best = next;
  }

  const deal = expressDeal(best.puzzle);
  const rated = best.found.difficulty;
  return { deal, difficulty: rated, seconds: secondsFor(deal, rated) };
}

/** An estimate: time to take in the board, and a pause at each move that grows with difficulty. */
const secondsFor = ({ line }: Deal, difficulty: number): number =>
  Math.min(180, Math.round(22 + line!.length * (3 + difficulty / 400)));

/** The deal of a linked puzzle, or why there is none. */
export function linkedDeal(puzzle: Puzzle): Deal | 'lost' | 'large' {
  const { found, positions } = measure(puzzle, MAX_POSITIONS);
  if (positions > MAX_POSITIONS) return 'large';
  return found ? expressDeal(puzzle) : 'lost';
}
