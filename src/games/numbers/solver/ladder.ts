/**
 * Rates a bounded puzzle by a ladder of simulated players. Each takes any move that it does not see
 * through, and the more work a losing move takes to refute, the likelier it is to be taken.
 */
import { expectedScore } from '../../../engine/rating.ts';
import { TRIES } from '../model/levels.ts';
import {
  after,
  isShortOfPairs,
  isSolved,
  keyOf,
  legalMoves,
  type Puzzle,
} from '../model/puzzle.ts';

/** A player sees through half of the losing moves whose work equals its skill. */
const LADDER = [
  { rating: 700, skill: 0.5 },
  { rating: 1000, skill: 2 },
  { rating: 1300, skill: 8 },
  { rating: 1600, skill: 32 },
  { rating: 1900, skill: 128 },
  { rating: 2200, skill: 512 },
];

interface Win {
  /** Each player's chance of winning from here. */
  chances: number[];
  /** The fewest pairs that win. */
  pairs: number;
}

/** A position that can be won, or else the work of seeing that it cannot. */
type Node = Win | number;

const WON: Win = { chances: LADDER.map(() => 1), pairs: 0 };

export interface Measure extends Win {
  difficulty: number;
  /** The share of first moves that win. */
  openings: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The measure is null for a puzzle that is lost, or has more than `most` positions. */
export function measure(start: Puzzle, most: number): { found: Measure | null; positions: number } {
  const nodes = new Map<string, Node>();

  function nodeAt(puzzle: Puzzle): Node {
    if (isSolved(puzzle)) return WON;
    if (isShortOfPairs(puzzle)) return 1;
    const key = keyOf(puzzle);
    let node = nodes.get(key);
    if (node !== undefined || nodes.size > most) return node ?? 1;

    const wins: Win[] = [];
    const works: number[] = [];
    let pairs = Infinity;
    for (const move of legalMoves(puzzle)) {
      const next = nodeAt(after(puzzle, move));
      if (typeof next === 'number') {
        works.push(next);
      } else {
        wins.push(next);
        pairs = Math.min(pairs, next.pairs + (move === 'generate' ? 0 : 1));
      }
    }
    node = wins.length > 0 ? { chances: chancesOf(wins, works), pairs } : workOf(works);
    nodes.set(key, node);
    return node;
  }

  const root = nodeAt(start);
  const positions = nodes.size;
  if (typeof root === 'number' || positions > most) return { found: null, positions };
  const firsts = legalMoves(start).map((move) => nodeAt(after(start, move)));
  const openings = firsts.filter((node) => typeof node !== 'number').length / firsts.length;
  return { found: { ...root, openings, difficulty: difficultyOf(root.chances) }, positions };
}

/** Many orders of the same moves end alike, so a wider choice adds less than its share of work. */
const workOf = (works: number[]): number => 1 + sum(works) / Math.sqrt(works.length || 1);

const chancesOf = (wins: Win[], works: number[]): number[] =>
  LADDER.map(({ skill }, rung) => {
    const tempting = sum(works.map((work) => work / (work + skill)));
    return sum(wins.map(({ chances }) => chances[rung]!)) / (wins.length + tempting);
  });

/** The share of the stars that a player earns, whose every try wins with this chance. */
function scoreOf(chance: number): number {
  let score = 0;
  for (let tries = 0, allFail = 1; tries < TRIES; tries++) {
    allFail *= 1 - chance;
    score += (1 - allFail) / TRIES;
  }
  return score;
}

/** The difficulty at which the ladder, taken together, earns just what its ratings expect. */
function difficultyOf(chances: number[]): number {
  const earned = sum(chances.map(scoreOf));
  let [low, high] = [0, 3200];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sum(LADDER.map(({ rating }) => expectedScore(rating, middle))) > earned) low = middle;
    else high = middle;
  }
  return low;
}
