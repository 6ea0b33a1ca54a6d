/** Turns a bounded puzzle into a deal, with its solution and its lesson. */
import { clear, gemCount, isPair, isSameMove, type Move } from '../model/cells.ts';
import type { Deal, Lesson } from '../model/deal.ts';
import { after, legalMoves, type Puzzle } from '../model/puzzle.ts';
import { exactSearch } from '../solver/exact.ts';

type Shows = (puzzle: Puzzle, move: Move) => boolean;

const anyMove: Shows = () => true;
const isGenerate: Shows = (_, move) => move === 'generate';

/** A lesson's pointer follows the solution up to the first move that shows its idea. */
const ideas: Record<Lesson, Shows | null> = {
  equal: anyMove,
  ten: anyMove,
  column: anyMove,
  wrap: anyMove,
  gaps: anyMove,
  row: ({ cells }, move) => move !== 'generate' && clear(cells, move).rows.length > 0,
  generate: isGenerate,
  order: (puzzle, move) => !isSameMove(move, legalMoves(puzzle)[0]),
  once: isGenerate,
  early: null,
  diagonals: ({ cells }, move) => move !== 'generate' && !isPair(cells, move),
  gems: (puzzle, move) => gemCount(after(puzzle, move).cells) < gemCount(puzzle.cells),
  terminus: anyMove,
};

export function puzzleDeal(start: Puzzle, lesson?: Lesson): Deal {
  const solution = exactSearch(start);
  if (typeof solution === 'string') throw new Error(`${start.cells} is ${solution}.`);
  const deal: Deal = { ...start, level: 'station', scored: false, line: solution };
  if (!lesson) return deal;

  let puzzle = start;
  for (const [index, move] of solution.entries()) {
    if (ideas[lesson]?.(puzzle, move)) return { ...deal, lesson, guided: index + 1 };
    puzzle = after(puzzle, move);
  }
  return { ...deal, lesson };
}

export const expressDeal = (start: Puzzle): Deal => ({ ...puzzleDeal(start), level: 'express' });
