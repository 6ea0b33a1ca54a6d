/** Makes a bounded puzzle to order. It is pure and bounded by positions, so a worker can call it. */
import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import { asGem, CLEARED, isClear, type Cells } from '../model/cells.ts';
import { after, legalPairs, type Puzzle } from '../model/puzzle.ts';
import { beamSearch } from '../solver/beam.ts';
import { MAX_POSITIONS } from '../solver/exact.ts';
import { careful, careless, firstPair, patient, survey, type Player } from '../solver/players.ts';

export interface Spec {
  /** Rows with `#` for a digit and `.` for a cleared cell, and a space between rows. */
  shape: string;
  generates: 0 | 1;
  diagonals?: boolean;
  /** How many digits are gems, and the pairs allowed for taking them. */
  gems?: { count: number; pairs: number };
  /** Generate must come while a pair still stands. */
  early?: boolean;
  /** For beginners: the first pair in sight may be enough, and no twist has to matter. */
  gentle?: boolean;
  /** The chances of winning to aim at, for the two simulated players. */
  aim: { careless: number; careful?: number };
}

/** The positions to look at in all, and the most that one candidate may have. */
interface Effort {
  positions: number;
  each: number;
}

const STATION: Effort = { positions: 600_000, each: MAX_POSITIONS };

/** A candidate this close to both aims ends the search. */
const CLOSE = 1.12;
/** Swaps in a row that bring no gain, after which new digits are drawn. */
const PATIENCE = 30;
/** The careful player weighs about this many positions for each one that it reaches. */
const LOOKAHEAD_COST = 12;

/**
 * Draws digits, and then swaps two at a time for as long as that brings the players' chances closer
 * to the aim. Gives the closest candidate, or null if none was fit within the effort.
 */
export function generate(spec: Spec, seed: number, { positions, each } = STATION): Puzzle | null {
  const random = seeded(seed, 'puzzle');

  function chanceOf(puzzle: Puzzle, player: Player): number | null {
    const found = survey(puzzle, player, each);
    positions -= found.positions * (player === careful ? LOOKAHEAD_COST : 1);
    return found.chance;
  }

  /** The factor by which it is too easy or hard, or Infinity if unfit. Slow checks come last. */
  function misfitOf(puzzle: Puzzle): number {
    if (!spec.gentle && chanceOf(puzzle, firstPair) !== 0) return Infinity;
    if (spec.early && chanceOf(puzzle, patient) !== 0) return Infinity;
    if (
      !spec.gentle &&
      !withoutEachTwist(puzzle).every((other) => chanceOf(other, careless) === 0)
    ) {
      return Infinity;
    }
    const chance = chanceOf(puzzle, careless);
    if (!chance || !(spec.gentle || limitMatters(puzzle))) return Infinity;
    const misfit = ratio(chance, spec.aim.careless);
    if (misfit > CLOSE) return misfit * 100;
    return spec.aim.careful ? ratio(chanceOf(puzzle, careful)!, spec.aim.careful) : misfit;
  }

  let best: { puzzle: Puzzle | null; misfit: number } = { puzzle: null, misfit: Infinity };
  let current = { digits: [] as Cells[], misfit: Infinity };
  for (let stale = 0; positions > 0 && best.misfit > CLOSE; stale++) {
    const afresh = current.misfit === Infinity || stale > PATIENCE;
    const digits = afresh ? drawDigits(spec, random) : swapped(current.digits, random);
    const puzzle = layOut(spec, digits);
    const misfit = misfitOf(puzzle);
    if (afresh || misfit < current.misfit) stale = 0;
    if (afresh || misfit <= current.misfit) current = { digits, misfit };
    if (misfit < best.misfit) best = { puzzle, misfit };
  }
  return best.puzzle;
}

const ratio = (one: number, other: number): number => Math.max(one / other, other / one);

/**
 * The puzzle with no diagonals, with no Generate or an immediate one, and with one pair fewer. If
 * none of these can be won, every twist shapes the solution.
 */
export const withoutEachTwist = (puzzle: Puzzle): Puzzle[] => [
  ...(puzzle.diagonals ? [{ ...puzzle, diagonals: false }] : []),
  ...(puzzle.generates ? [{ ...puzzle, generates: 0 }, after(puzzle, 'generate')] : []),
  ...(puzzle.pairs ? [{ ...puzzle, pairs: puzzle.pairs - 1 }] : []),
];

/** Whether Generates would have saved a first-pair game. True of any puzzle with another twist. */
export function limitMatters(puzzle: Puzzle): boolean {
  if (withoutEachTwist(puzzle).length > 0) return true;
  for (let pair; (pair = legalPairs(puzzle, 1)[0]);) puzzle = after(puzzle, pair);
  const effort = { generates: 2, widths: [12], nodes: 5_000 };
  return !isClear(puzzle.cells) && beamSearch(puzzle.cells, effort) !== null;
}

/** A board that must be cleared with no Generate needs a partner for each digit. */
function drawDigits({ shape, generates, gems }: Spec, random: Random): Cells[] {
  const size = shape.split('#').length - 1;
  const digits: number[] = [];
  while (digits.length < size) {
    // Every digit in turn, so that no board is all of one or two kinds.
    for (const digit of shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9], random)) {
      digits.push(digit);
      if (!(generates || gems) || random(0, 1)) digits.push(random(0, 2) ? 10 - digit : digit);
    }
  }
  const marked = shuffled(digits.slice(0, size), random).map((digit, index) =>
    index < (gems?.count ?? 0) ? asGem(digit) : `${digit}`,
  );
  return shuffled(marked, random);
}

function swapped(digits: Cells[], random: Random): Cells[] {
  const [one, other] = [random(0, digits.length - 1), random(0, digits.length - 1)];
  return digits.with(one, digits[other]!).with(other, digits[one]!);
}

function layOut({ shape, generates, diagonals, gems }: Spec, digits: Cells[]): Puzzle {
  let next = 0;
  const cells = shape
    .replaceAll(' ', '')
    .replace(/./g, (mark) => (mark === '#' ? digits[next++]! : CLEARED));
  return {
    cells,
    generates,
    ...(diagonals && { diagonals }),
    ...(gems && { gems: true, pairs: gems.pairs }),
  };
}
