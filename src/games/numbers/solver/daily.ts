/**
 * Version 1 of the search that accepts a daily deal. Which digits a date yields depends on it, so
 * it shares nothing with the solver that hints and other deals use, and must never change. A better
 * one would be a version 2, for dates still to come.
 */
import { digitsOf, isClear, kindAt, pairsOf, type Cells, type Solution } from '../model/cells.ts';
import { after } from '../model/puzzle.ts';

const WIDTH = 12;
const GENERATES = 2;

/** A plain beam search, one move a step, that generates only where there is no pair. */
export function dailySolution(start: Cells): Solution | null {
  let beam = [{ cells: start, solution: [] as Solution, generates: 0, weight: 0 }];
  while (beam.length > 0) {
    const reached = new Map<Cells, (typeof beam)[number]>();
    for (const from of beam) {
      const pairs = pairsOf(from.cells);
      const generates = from.generates + (pairs.length > 0 ? 0 : 1);
      if (generates > GENERATES) continue;
      for (const move of pairs.length > 0 ? pairs : ['generate' as const]) {
        const { cells } = after({ cells: from.cells }, move);
        if (reached.has(cells)) continue;
        const solution = [...from.solution, move];
        if (isClear(cells)) return solution;
        reached.set(cells, { cells, solution, generates, weight: uncancelled(cells) });
      }
    }
    beam = [...reached.values()].sort((one, other) => one.weight - other.weight).slice(0, WIDTH);
  }
  return null;
}

/** The digits left after cancelling neighbours in reading order. */
function uncancelled(cells: Cells): number {
  const digits = digitsOf(cells);
  const left: number[] = [];
  for (let index = 0; index < digits.length; index++) {
    const kind = kindAt(digits, index);
    if (left.at(-1) === kind) left.pop();
    else left.push(kind);
  }
  return left.length;
}
