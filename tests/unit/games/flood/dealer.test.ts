import { expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { COLOURS, isFlooded, paint, regionOf } from '../../../../src/games/flood/model/board.ts';
import { deal, dealOf } from '../../../../src/games/flood/solver/dealer.ts';
import { games } from '../../../support/games.ts';
import { yearOfSeeds } from '../dailies.ts';

const seeds = Array.from({ length: 25 }, (_, seed) => seed);

/** Whether taking the most cells each time can win, trying every tie or only the lowest colour. */
function greedWins(board, moves, everyTie) {
  if (isFlooded(board) || moves === 0) return isFlooded(board);
  const sizes = COLOURS.map((colour) => regionOf(paint(board, colour)).size);
  const tied = COLOURS.filter((colour) => sizes[colour] === Math.max(...sizes));
  return tied
    .slice(0, everyTie ? undefined : 1)
    .some((colour) => greedWins(paint(board, colour), moves - 1, everyTie));
}

test.each([4, 6, 8, 12, 14])('a board of side %i has every colour, and greed loses it', (side) => {
  for (const seed of seeds) {
    const { board, par } = deal(side, seed);
    expect(board).toHaveLength(side * side);
    expect(new Set(board).size).toBe(6);
    expect(greedWins(board, par, side <= 6)).toBe(false);
  }
});

test('above 6×6, only the lowest colour’s tie-break counts as greed', () => {
  const deals = seeds.map((seed) => deal(8, seed));
  expect(deals.some(({ board, par }) => greedWins(board, par, true))).toBe(true);
});

test('par is the optimum plus the allowance of that size, or of the next size up', () => {
  const pars = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14].map(
    (side) => dealOf('1'.padEnd(side * side, '0')).par,
  );
  expect(pars).toEqual([0, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4].map((spare) => 1 + spare));
});

test('a linked board is kept as it is, however easy', () => {
  expect(dealOf('0000111122223333')).toEqual({
    board: '0000111122223333',
    par: 3,
    solution: [1, 2, 3],
  });
});

test('the dailies of 2027 never change', async () => {
  const deals = await Promise.all(
    yearOfSeeds('flood').map((seed) => games.flood.dealer.daily(seed)),
  );
  const year = deals.map(({ board, par }) => `${board} ${par}`);
  expect(new Set(year).size).toBe(365);
  expect(year[0]).toMatchInlineSnapshot(
    `"550551504200500324033234155250555315320253334322342311143431225241552423121405043522320134020510314205201344125553444500400335421023000535044224 20"`,
  );
  expect(hash(year.join())).toMatchInlineSnapshot(`2144674562`);
  expect(hash(deals.map(({ solution }) => solution).join())).toMatchInlineSnapshot(`430787888`);
});
