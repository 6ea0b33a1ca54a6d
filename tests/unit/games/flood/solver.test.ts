import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesToWin, paint } from '../../../../src/games/flood/model/board.ts';
import { findBetter, findHint } from '../../../../src/games/flood/solver/advice.ts';
import { dealOf } from '../../../../src/games/flood/solver/dealer.ts';
import { createNodes } from '../../../../src/games/flood/solver/nodes.ts';
import { AS_RELEASED, solve } from '../../../../src/games/flood/solver/solve.ts';
import { plainBound } from '../../../bench/flood-baseline.ts';
import optima from '../../../fixtures/flood-optima.json';
import { boards, optimum, twisted } from './support.ts';

/** How many of the solver's moves it takes to flood the board. */
const solvedIn = (board) => movesToWin(board, solve(board));

const pattern = (colourOf) =>
  Array.from({ length: 196 }, (_, cell) => colourOf(cell % 14, Math.floor(cell / 14))).join('');

test('the solver floods each of 250 known boards in its optimum', () => {
  expect(optima).toHaveLength(250);
  for (const { cells, optimum } of optima) {
    expect([solve(cells).length, solvedIn(cells)], cells).toEqual([optimum, optimum]);
  }
});

test('the solver agrees with breadth-first search on small boards', () => {
  fc.assert(
    fc.property(boards(2, 5), (board) => {
      const best = optimum(board);
      expect([solve(board).length, solvedIn(board)]).toEqual([best, best]);
    }),
    { numRuns: 150 },
  );
});

test('the solver agrees with breadth-first search with any mix of twists', () => {
  const solvable = { yes: 0, no: 0 };
  fc.assert(
    fc.property(twisted, ({ board, ...twists }) => {
      const best = optimum(board, twists);
      const solution = solve(board, twists);
      solvable[solution ? 'yes' : 'no']++;
      if (best === null) expect(solution).toBeNull();
      else expect([solution.length, movesToWin(board, solution, twists)]).toEqual([best, best]);
    }),
    { numRuns: 400, seed: 17 },
  );
  expect(solvable.yes).toBeGreaterThan(300);
  expect(solvable.no).toBeGreaterThan(0);
});

test('a colour is not wiped out early when a passenger can wait for a later move of it', () => {
  // Yellow could collect the passenger below the corner at once, but is needed again at the end.
  expect(solve('0211' + '1333' + '3333' + '3333', { passengers: [4, 3] })).toEqual([2, 1]);
});

test('the plain bound leads to solutions of the same length', () => {
  const nodes = createNodes();
  fc.assert(
    fc.property(boards(6, 9), (board) => {
      expect(solve(board, {}, { nodes, makeBound: plainBound })).toHaveLength(solve(board).length);
    }),
  );
});

test('dropping positions that lie within others saves nodes, and costs no move', () => {
  const nodes = createNodes();
  const run = (cells, search) => [solve(cells, {}, { ...search, nodes }).length, nodes.count];
  let [kept, all] = [0, 0];
  for (const { cells } of optima.filter(({ cells }) => cells.length === 196).slice(0, 15)) {
    const [quick, whole] = [run(cells, {}), run(cells, AS_RELEASED)];
    expect(quick[0]).toBe(whole[0]);
    kept += quick[1];
    all += whole[1];
  }
  expect(kept).toBeLessThan(0.6 * all);
});

test('boards with 196 regions, the most there can be, are solved', () => {
  // Each move can advance only one diagonal of the 26.
  expect(solvedIn(pattern((x, y) => (x + y) % 2))).toBe(26);
  expect(solvedIn(pattern((x, y) => (x + y) % 6))).toBe(26);
});

test('a flooded board needs no move', () => {
  expect(solve('3'.repeat(16))).toEqual([]);
});

test('a search gives up at its node bound, and the next one is unaffected', () => {
  const nodes = createNodes(50);
  expect(solve(optima.at(-1).cells, {}, { nodes })).toBeNull();
  expect(nodes.count).toBe(50);
  expect(solve(optima[0].cells, {}, { nodes })).toHaveLength(optima[0].optimum);
});

/** A 4×4 deal and the boards of some legal moves on it, stopping short of par and of a win. */
const games = fc
  .tuple(boards(4, 4), fc.array(fc.nat(4), { maxLength: 5 }))
  .map(([board, turns]) => {
    const deal = dealOf(board);
    const played = [board];
    for (const turn of turns.slice(0, deal.par - 1)) {
      played.push(paint(played.at(-1), (Number(played.at(-1)[0]) + 1 + turn) % 6));
    }
    return { deal, played };
  });

test('a hint asks for the fewest undos that bring par within reach, then an optimal move', () => {
  fc.assert(
    fc.property(games, ({ deal, played }) => {
      const { undos, colour } = findHint(deal, played);
      const latest = played.findLastIndex((board, move) => move + optimum(board) <= deal.par);
      expect(undos).toBe(played.length - 1 - latest);
      expect(optimum(paint(played[latest], colour))).toBe(optimum(played[latest]) - 1);
    }),
    { numRuns: 40 },
  );
});

test('a review flags just the moves that cost one, each with an optimal colour', () => {
  fc.assert(
    fc.property(games, ({ deal, played }) => {
      const analysis = findBetter(deal, played);
      expect(analysis).toHaveLength(played.length - 1);
      for (const [move, better] of analysis.entries()) {
        const before = optimum(played[move]);
        expect(better !== null).toBe(optimum(played[move + 1]) === before);
        if (better !== null) expect(optimum(paint(played[move], better))).toBe(before - 1);
      }
    }),
    { numRuns: 40 },
  );
});

test('a board on which two moves tie all the way is solved, and never searched for ever', () => {
  const board = '....1.......111.....31111....21311....12131....30031...2332012.10310103303.....12';
  const twists = { passengers: [29, 50, 72, 80] };
  expect(solve(board, twists)).toHaveLength(7);
  expect(solve(board, twists, AS_RELEASED)).toBeNull();
});
