import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { withTwist } from '../../../../src/games/flood/board/cells.ts';
import { flood } from '../../../../src/games/flood/index.ts';
import {
  gains,
  isFlooded,
  paint,
  playOut,
  regionOf,
} from '../../../../src/games/flood/model/board.ts';
import { rules } from '../../../../src/games/flood/model/rules.ts';
import { dealSchema } from '../../../../src/games/flood/model/schema.ts';
import { reasonText } from '../../../../src/games/flood/board/explain.ts';
import { headline } from '../../../../src/games/flood/screens/ticket.ts';
import { findBetter, findHint } from '../../../../src/games/flood/solver/advice.ts';
import { solve } from '../../../../src/games/flood/solver/solve.ts';
import '../../../support/messages.ts';
import { after, optimum, twisted } from './support.ts';

const dealWith = (board, twists) => {
  const solution = solve(board, twists);
  return { board, ...twists, solution, par: solution.length + 1 };
};

test('water is never crossed or painted, and need not be flooded', () => {
  const board = '.01' + '1.1' + '222';
  expect(gains(board)[1].sort()).toEqual([2, 5]);
  expect(playOut(board, [1, 2]).at(-1)).toBe('.22' + '1.2' + '222');
  expect(isFlooded('.11' + '1.1' + '111')).toBe(true);
});

test('one move floods from every spring', () => {
  expect(paint('012' + '222' + '210', 1, { springs: [0, 8] })).toBe('112' + '222' + '211');
  expect([...regionOf('001' + '101' + '111', { springs: [8] })].sort()).toEqual([2, 3, 5, 6, 7, 8]);
});

test('the mouths of a tunnel touch both ways, and are still taken by their colour', () => {
  const board = '012' + '222' + '223';
  for (const mouths of [
    [1, 8],
    [8, 1],
  ] as [number, number][]) {
    const twists = { tunnels: [mouths] };
    expect(gains(board, twists)[3]).toEqual([]);
    expect(gains(paint(board, 1, twists), twists)[3]).toEqual([8]);
  }
});

test('a round with passengers is won by reaching them, and a loss counts those left', () => {
  const deal = dealWith('012' + '333' + '444', { passengers: [1, 2] });
  const won = { ...rules.outcome(after(deal, [1, 2])), variant: 'station' };
  expect(won).toMatchObject({ verdict: 'won', facts: { moves: 2, best: 2, left: 0 } });
  expect(headline(won)).toBe('Perfect in 2!');
  expect(headline({ ...rules.outcome(after(deal, [3, 1, 2])), variant: 'station' })).toBe(
    'All aboard in 3!',
  );
  const lost = { ...rules.outcome(after(deal, [3, 4, 1])), variant: 'station' };
  expect(flood.describe(lost)).toBe('Lost with 1 passenger left');
});

test('a deal with three colours refuses the others, as a move and as a hint', () => {
  const start = rules.start(dealWith('012' + '112' + '222', { colours: 3 }));
  expect(rules.step(start, { type: 'paint', colour: 2 })).not.toBeNull();
  expect(rules.step(start, { type: 'paint', colour: 3 })).toBeNull();
  expect(rules.step(start, { type: 'hint', undos: 0, colour: 3 })).toBeNull();
});

test('a cell names its twist after its colour', () => {
  const board = '012' + '333' + '445';
  const twists = { springs: [0], passengers: [1], tunnels: [[2, 7] as [number, number]] };
  expect([0, 1, 2, 3].map((cell) => withTwist('Sky', dealWith(board, twists), cell))).toEqual([
    'Sky, spring',
    'Sky, passenger',
    'Sky, tunnel A to row 3, column 2',
    'Sky',
  ]);
});

test('with any twists, hints and reviews agree with breadth-first search', () => {
  fc.assert(
    fc.property(twisted, fc.array(fc.nat(5), { minLength: 1, maxLength: 2 }), (puzzle, moves) => {
      fc.pre(puzzle.board.length === 16 && solve(puzzle.board, puzzle)?.length > 2);
      const deal = dealWith(puzzle.board, puzzle);
      const boards = playOut(deal.board, moves, deal);
      const needs = boards.map((board) => optimum(board, deal));
      const isBest = (move, colour) =>
        optimum(paint(boards[move], colour, deal), deal) === needs[move] - 1;

      const { undos, colour } = findHint(deal, boards);
      const latest = needs.findLastIndex((need, move) => move + need <= deal.par);
      expect([undos, isBest(latest, colour)]).toEqual([moves.length - latest, true]);
      for (const [move, better] of findBetter(deal, boards).entries()) {
        expect(better === null).toBe(needs[move + 1] < needs[move]);
        if (better !== null) expect(isBest(move, better)).toBe(true);
      }
    }),
    { numRuns: 30, seed: 17 },
  );
});

test.each([
  ['Green wins at once.', '012 222 222', { passengers: [3] }, 1, 2],
  ['It removes Yellow from the board.', '012 223 333', {}, 2, 1],
  ['No Plum touched your region.', '012 221 333', {}, 5, 1],
  ['Yellow picks up a passenger.', '013 223 334', { passengers: [1, 8] }, 2, 1],
  ['Yellow takes a tunnel mouth.', '013 223 134', { tunnels: [[1, 8]] }, 2, 1],
  ['Pink opens the far corner.', '2231 2002 3103 2020', {}, 3, 0],
  ['Yellow gets closer to what is farthest away.', '2223 1123 2013 1230', {}, 3, 1],
  ['It lets the next move remove Yellow from the board.', '1002 2311 0012 2310', {}, 2, 0],
  ['Green takes more cells.', '1303 2230 3130 2231', {}, 3, 2],
  [null, '3122 0313 2123 2011', {}, 0, 1],
])('a review gives the reason: %s', (text, rows, twists: object, played, better) => {
  expect(reasonText(rows.replaceAll(' ', ''), twists, played, better)).toBe(text);
});

test.each([
  { springs: [0, 1] },
  { springs: [4] },
  { springs: [] },
  { passengers: [9] },
  { passengers: [2, 2] },
  { tunnels: [[2, 2]] },
  { tunnels: [[2, 4]] },
  { board: '.........' },
  { lesson: 'flying' },
])('a stored deal with %j is refused', (change) => {
  const deal = dealWith('012' + '1.2' + '222', {});
  expect(v.is(dealSchema, deal)).toBe(true);
  expect(v.is(dealSchema, { ...deal, ...change })).toBe(false);
});
