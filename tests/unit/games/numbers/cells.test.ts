import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  clear,
  generate,
  isFrozen,
  isPair,
  pairsOf,
} from '../../../../src/games/numbers/model/cells.ts';
import * as puzzles from '../../../../src/games/numbers/model/puzzle.ts';
import positions from '../../../fixtures/numbers-pairs.json';
import { after, boards, start } from './support.ts';

const deadEnd = (cells) => puzzles.deadEnd({ cells });
const wins = (cells, solution) => puzzles.wins({ cells }, solution);

test('the legal pairs are those of the 40 reference positions, listed or tapped', () => {
  expect(positions).toHaveLength(40);
  for (const { cells, pairs } of positions) {
    expect(pairsOf(cells)).toEqual(pairs);
    const slots = [...cells].map((_, slot) => slot);
    const tapped = slots
      .flatMap((first) => slots.slice(first + 1).map((second) => [first, second]))
      .filter((pair) => after(start(cells), pair.toReversed())?.change.type === 'pair');
    expect(tapped).toEqual(pairs);
  }
});

test('diagonals do not pair, nor the last cell with the first', () => {
  expect(isPair('12323232321', [0, 10])).toBe(false);
  expect(isPair('121', [0, 2])).toBe(false);
});

test('only a full row of nine cleared cells is removed', () => {
  expect(clear('000000055123', [7, 8])).toEqual({ cells: '123', rows: [0] });
  expect(clear('12345678155', [9, 10])).toEqual({ cells: '12345678100', rows: [] });
  expect(clear('500000000500000000123', [0, 9])).toEqual({ cells: '123', rows: [0, 1] });
});

test('Generate appends the digits after the last slot, up to 3,000 slots', () => {
  expect(generate('10200')).toBe('1020012');
  expect(generate('1'.repeat(1500))).toHaveLength(3000);
  expect(generate('0' + '1'.repeat(1500))).toBeNull();
});

test('12, 1234 and 53415989616968345959 are frozen, and 123 is not', () => {
  expect(['12', '1234', '53415989616968345959'].map(isFrozen)).toEqual([true, true, true]);
  expect(['123', '1', '000'].map(isFrozen)).toEqual([false, false, false]);
  expect(pairsOf(generate('123'))).toEqual([]);
  expect(pairsOf(generate(generate('123')))).not.toEqual([]);
});

test('the frozen test agrees with really generating', () => {
  const seen = { frozen: 0, thaws: 0 };
  const pairless = boards(40).map((cells) => {
    for (let pair; (pair = pairsOf(cells)[0]);) cells = clear(cells, pair).cells;
    return cells;
  });
  fc.assert(
    fc.property(pairless, (cells) => {
      fc.pre(/[1-9]/.test(cells));
      let longest = cells;
      while (generate(longest)) longest = generate(longest);
      const frozen = pairsOf(longest).length === 0;
      seen[frozen ? 'frozen' : 'thaws']++;
      expect(isFrozen(cells)).toBe(frozen);
    }),
    { numRuns: 2000 },
  );
  expect(Math.min(seen.frozen, seen.thaws)).toBeGreaterThan(100);
});

test('a pairless board too long to Generate is a dead end, though it is not frozen', () => {
  expect(deadEnd('12'.repeat(800) + '1')).toBe('full');
  expect(deadEnd('12'.repeat(800))).toBe('frozen');
  expect(deadEnd('12'.repeat(700) + '1')).toBeNull();
  expect(deadEnd('12'.repeat(800) + '2')).toBeNull();
});

test('a solution wins only when every move is legal and the last one clears the board', () => {
  expect(wins('19', [[0, 1]])).toBe(true);
  expect(wins('12', [[0, 1]])).toBe(false);
  expect(wins('1955', [[0, 1]])).toBe(false);
  expect(wins('19', [[0, 1], 'generate'])).toBe(false);
});
