import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { barsOf } from '../../../src/app/screens/ticket/histogram.ts';
import { milestoneAt } from '../../../src/app/screens/ticket/milestones.ts';
import { findGame } from '../../../src/app/shell/catalogue.ts';
import { compare } from '../../../src/storage/friends/compare.ts';

const mode = findGame('flood').modeOf('8');
const score = (moves, activeMs, more = {}) => ({
  name: '',
  verdict: 'won',
  facts: { moves, best: 10, left: 0 },
  assisted: false,
  activeMs,
  ...more,
});
const loss = (left) => score(12, 1000, { verdict: 'lost', facts: { moves: 12, best: 10, left } });

describe('against a friend', () => {
  test.each([
    ['fewer moves lead', score(10, 90_000), score(11, 1000), 'ahead', 'figures'],
    ['times that look equal are level', score(10, 41_900), score(10, 41_100), 'level', 'figures'],
    ['time decides equal moves', score(10, 42_000), score(10, 41_999), 'behind', 'time'],
    ['help decides first', score(10, 1, { assisted: true }), score(12, 1), 'behind', 'help'],
    ['a win beats a loss', score(12, 1, { assisted: true }), loss(1), 'ahead', 'figures'],
    ['the loss that got further leads', loss(3), loss(9), 'ahead', 'figures'],
    ['losses that got as far are level', loss(3), loss(3), 'level', 'figures'],
  ])('%s', (_, mine, theirs, lead, by) => {
    expect(compare(mode, mine, theirs)).toEqual({ lead, by });
  });
});

test('a histogram has a few bars, counts every result, and marks this one once', () => {
  const spreads = fc.record({
    figures: fc
      .uniqueArray(fc.nat(5000), { minLength: 1 })
      .map((all) =>
        all.sort((a, b) => a - b).map((figure) => ({ figure, count: 1 + (figure % 4) })),
      ),
    unranked: fc.nat(3),
  });
  fc.assert(
    fc.property(spreads, fc.nat(), (spread, pick) => {
      const own = spread.figures[pick % spread.figures.length].figure;
      const bars = barsOf(spread, own);
      const total = (rows) => rows.reduce((sum, { count }) => sum + count, 0);
      expect(bars.length).toBeLessThanOrEqual(6);
      expect(total(bars)).toBe(total(spread.figures) + spread.unranked);
      expect(bars.filter(({ holdsThis }) => holdsThis)).toEqual([
        bars.findLast(({ from }) => from !== null && from <= own),
      ]);
    }),
  );
});

test('a first loss is a histogram of one bar', () => {
  expect(barsOf({ figures: [], unranked: 1 }, null)).toEqual([
    { from: null, count: 1, holdsThis: true },
  ]);
});

describe('a milestone', () => {
  const line = (...zones) => zones.flatMap((stars) => [...stars].map(Number));

  test.each([
    [5, line('3333300000', '0000000000'), true, null],
    [
      10,
      line('3000000002', '0000000000'),
      true,
      { of: 'zone', complete: false, stars: 5, most: 30 },
    ],
    [
      4,
      line('1111111111', '0000000000'),
      true,
      { of: 'zone', complete: true, stars: 10, most: 30 },
    ],
    [4, line('1111111111', '0000000000'), false, null],
    [
      20,
      line('0000000000', '0000000003'),
      true,
      { of: 'line', complete: false, stars: 3, most: 60 },
    ],
    [
      3,
      line('1111111111', '2222222222'),
      true,
      { of: 'line', complete: true, stars: 30, most: 60 },
    ],
  ])('at station %i, case %#', (station, stars, isBest, milestone) => {
    expect(milestoneAt(station, stars, isBest)).toEqual(milestone);
  });
});
