/** What the worker is asked, and how hard it tries. */
import { seeded } from '../../../engine/random.ts';
import { drawDigits, type Cells } from '../model/cells.ts';
import { generatesIn, type Puzzle } from '../model/puzzle.ts';
import { beamSearch } from './beam.ts';
import { dailySolution } from './daily.ts';
import { isFair, type Fairness } from './fair.ts';
import { solve } from './solve.ts';
import { weigh } from './weigh.ts';

/** This search decides which digits a seed deals, so it must not change. */
const dealSolution = (cells: Cells) =>
  beamSearch(cells, { generates: 2, widths: [12], nodes: 40_000 });

/** Draws seeds from this one until it finds one whose first board is fair and winnable. */
function fairSeed(size: number, { share, sample }: Fairness, seed: number): number {
  const random = seeded(seed, 'fair');
  function draw() {
    const seed = random(0, 2_000_000_000);
    const cells = drawDigits(size, seeded(seed));
    return { seed, cells, weight: weigh(cells) };
  }
  for (;;) {
    const best = Array.from({ length: sample }, draw).sort((a, b) => a.weight - b.weight)[0]!;
    const solution = isFair(best.cells, share, random) && dealSolution(best.cells);
    // Three stars at Beginner allow one Generate.
    if (solution && generatesIn(solution) <= 1) return best.seed;
  }
}

export const searches = {
  dealSolution,
  dailySolution,
  fairSeed,
  /** For a hint. */
  thorough: (puzzle: Puzzle) =>
    solve(puzzle, { generates: 6, widths: [24, 120, 600], nodes: 600_000 }),
  /** For Rewind and Review, which ask about many positions. */
  quick: (puzzle: Puzzle, generates = 4) =>
    solve(puzzle, { generates, widths: [24, 120], nodes: 100_000 }),
};
