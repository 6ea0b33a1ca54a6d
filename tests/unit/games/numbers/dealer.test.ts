import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { CLASSIC } from '../../../../src/games/numbers/model/deal.ts';
import { dealDaily, dealFairly, dealLevel } from '../../../../src/games/numbers/model/dealer.ts';
import { generatesIn, wins } from '../../../../src/games/numbers/model/puzzle.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { beamSearch } from '../../../../src/games/numbers/solver/beam.ts';
import { clearsCarelessly } from '../../../../src/games/numbers/solver/fair.ts';
import { findLatest } from '../../../../src/games/numbers/solver/latest.ts';
import { searches } from '../../../../src/games/numbers/solver/searches.ts';
import { yearOfSeeds } from '../dailies.ts';
import { after, ask, boards, start } from './support.ts';

test.each([
  ['beginner', 20],
  ['intermediate', 45],
  ['expert', 70],
  ['classic', 27],
])('following hints wins every %s deal within two Generates', async (level, size) => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const deal = await dealLevel(ask, level, seed);
      expect(deal.cells).toMatch(new RegExp(`^[1-9]{${size}}$`));
      expect(deal.level).toBe(level);

      let state = rules.start(deal);
      while (!rules.outcome(state)) {
        state = after(state, 'hint');
        expect(state.position.solution).not.toBeNull();
        state = after(state, state.hint);
      }
      expect(state.generates).toBeLessThanOrEqual(level === 'classic' ? 1 : 2);
    }),
    { numRuns: level === 'classic' ? 1 : 30 },
  );
});

test('Classic is 1 to 19 without 10, and can be won in 25 pairs with one Generate', () => {
  const counted = Array.from({ length: 19 }, (_, index) => index + 1);
  expect(CLASSIC).toBe(counted.filter((number) => number !== 10).join(''));

  const opened = after(start(CLASSIC), [0, 9], [8, 17], 'generate');
  const rest = beamSearch(opened.position.cells, { generates: 0, widths: [200], nodes: 1e6 });
  expect(rest).toHaveLength(23);
  expect(rules.outcome(after(opened, ...rest))).toMatchObject({ facts: { generates: 1 } });
});

test('the dailies of 2027 never change, and each has a solution that wins', async () => {
  const deals = await Promise.all(yearOfSeeds('numbers').map((seed) => dealDaily(ask, seed)));
  expect(deals[0].cells).toBe('819279846656727418675821372833545258774821333');
  expect(hash(deals.map(({ cells }) => cells).join())).toBe(4275843823);
  expect(hash(JSON.stringify(deals.map(({ line }) => line)))).toBe(528606708);
  for (const deal of deals) {
    expect(wins(deal, deal.line)).toBe(true);
    expect(generatesIn(deal.line)).toBeLessThanOrEqual(2);
    expect(deal.level).toBe('intermediate');
  }
}, 180_000);

test('any solution that the solver finds wins, within the Generates allowed', () => {
  let found = 0;
  fc.assert(
    fc.property(boards(), fc.nat(3), (cells, generates) => {
      const line = beamSearch(cells, { generates, widths: [8], nodes: 20_000 });
      if (!line) return;
      found++;
      expect(wins({ cells }, line)).toBe(true);
      expect(generatesIn(line)).toBeLessThanOrEqual(generates);
    }),
  );
  expect(found).toBeGreaterThan(20);
});

test('the solver finds no solution on a frozen board, and gives up at its node bound', () => {
  expect(searches.thorough({ cells: '53415989616968345959' })).toBe('lost');
  expect(beamSearch(CLASSIC, { generates: 2, widths: [50], nodes: 1e6 })).not.toBeNull();
  expect(beamSearch(CLASSIC, { generates: 2, widths: [50], nodes: 10 })).toBeNull();
});

test('the rewind point is the last board that can be won, however far back', async () => {
  for (let winnable = 0; winnable <= 12; winnable++) {
    const game = Array.from({ length: 12 }, (_, index) => (index < winnable ? '19' : '12'));
    expect(await findLatest(game, async (cells) => searches.quick({ cells }))).toEqual(
      winnable ? { index: winnable - 1, line: [[0, 1]] } : null,
    );
  }
});

test.each([
  ['beginner', 435905505],
  ['intermediate', 2383024940],
  ['expert', 2319926688],
])('a seed deals the same %s board as in release 1', async (level, pinned) => {
  const deals = [];
  for (let seed = 0; seed < 10; seed++) deals.push(await dealLevel(ask, level, seed));
  expect(hash(JSON.stringify(deals.map(({ cells, line }) => [cells, line])))).toBe(pinned);
});

test.each([
  ['beginner', 0.5],
  ['intermediate', 0.15],
])(
  'careless play clears a fair %s deal at least %d of the time',
  async (level, share) => {
    const random = seeded(1, 'fresh playouts');
    for (let seed = 0; seed < 5; seed++) {
      const deal = await dealFairly(ask, level, seed);
      const games = Array.from({ length: 300 }, () => clearsCarelessly(deal.cells, random));
      expect(games.filter(Boolean).length / games.length).toBeGreaterThanOrEqual(share);
      expect(deal.level).toBe(level);
      expect(generatesIn(deal.line)).toBeLessThanOrEqual(deal.marks[2]);
    }
  },
  60_000,
);

test('Expert is left as hard as chance makes it', async () => {
  expect(await dealFairly(ask, 'expert', 3)).toEqual(await dealLevel(ask, 'expert', 3));
});
