import { expect, test } from 'vitest';
import { findGame } from '../../../src/app/catalogue.ts';
import { formatDuration } from '../../../src/app/format.ts';
import { firstTries, groupResults } from '../../../src/app/progress/statistics.ts';

const result = (changes) => ({
  game: 'flood',
  variant: '8',
  verdict: 'won',
  activeMs: 1000,
  finishedAt: 1,
  ...changes,
});

test('results are grouped by option in the menu’s order, with linked ones apart', () => {
  const groups = groupResults(findGame('flood'), [
    result({ linked: true }),
    result({ verdict: 'lost', finishedAt: 3 }),
    result({ finishedAt: 2, activeMs: 500 }),
    result({ verdict: 'lost', finishedAt: 4 }),
    result({ variant: '4', verdict: 'ended' }),
  ]);
  expect(groups.map(({ label, winRate, activeMs }) => [label, winRate, activeMs])).toEqual([
    ['4×4', null, 1000],
    ['8×8', 33, 2500],
    ['Shared deals', 100, 1000],
  ]);
  expect(groups[1].results.map(({ finishedAt }) => finishedAt)).toEqual([2, 3, 4]);
});

test('the first finished try at a daily is the one that counts', () => {
  const daily = { date: '2027-01-01' };
  const first = result({ daily, verdict: 'lost', finishedAt: 5 });
  expect([...firstTries([result({ daily, finishedAt: 9 }), first, result({})])]).toEqual([
    ['2027-01-01/flood', first],
  ]);
});

test('times read as on a stopwatch', () => {
  expect([0, 7999, 750_000, 3_723_000].map(formatDuration)).toEqual([
    '0:00',
    '0:07',
    '12:30',
    '1:02:03',
  ]);
});
