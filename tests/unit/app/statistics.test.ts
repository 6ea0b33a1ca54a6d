import { expect, test } from 'vitest';
import { formatDuration } from '../../../src/app/parts/format.ts';
import { warningsFor } from '../../../src/app/screens/progress/deletion.ts';
import {
  featuredGroup,
  firstTries,
  groupResults,
  trendOf,
} from '../../../src/app/screens/progress/statistics.ts';
import { weekOf } from '../../../src/app/screens/progress/streak/week.ts';
import { findGame } from '../../../src/app/shell/catalogue.ts';
import { useLocale } from '../../support/locale.ts';
import { t } from '../../support/messages.ts';

const flood = findGame('flood');

const result = (changes) => ({
  game: 'flood',
  variant: '8',
  origin: { kind: 'free' },
  challenges: [],
  verdict: 'won',
  facts: { moves: 10, best: 10, left: 0 },
  activeMs: 1000,
  id: 'a',
  finishedAt: 1,
  order: changes.finishedAt ?? 1,
  ...changes,
});

const daily = (date) => ({ kind: 'daily', date, at: Date.parse(date), zone: 0 });

test('results are grouped by mode in the menu’s order, with stations and linked ones apart', () => {
  const groups = groupResults(flood, [
    result({ origin: { kind: 'link', text: '' } }),
    result({ origin: { kind: 'station', number: 3 }, verdict: 'lost' }),
    result({ verdict: 'lost', finishedAt: 3 }),
    result({ finishedAt: 2, activeMs: 500 }),
    result({ verdict: 'lost', finishedAt: 4 }),
    result({ variant: '4', verdict: 'ended' }),
  ]);
  expect(groups.map(({ id, winRate, activeMs }) => [id, winRate, activeMs])).toEqual([
    ['mode/4', null, 1000],
    ['mode/8', 33, 2500],
    ['history.stations', 0, 1000],
    ['history.shared', 100, 1000],
  ]);
  expect(groups[1].results.map(({ finishedAt }) => finishedAt)).toEqual([2, 3, 4]);
});

test('modes that share a label stay apart', () => {
  const modes = ['a', 'b'].map((id) => ({ id, label: 'mode.other' }));
  expect(
    groupResults({ modes }, [result({ variant: 'a' }), result({ variant: 'b' })]),
  ).toHaveLength(2);
});

test('games between two people have no win rate, and games against the computer have one', () => {
  const groups = groupResults(findGame('pairs'), [
    result({ variant: 'two', players: ['Ada', 'Bo'] }),
    result({ variant: 'easy', players: ['Ada', null] }),
  ]);
  expect(groups.map(({ id, winRate }) => [id, winRate])).toEqual([
    ['mode/two', null],
    ['mode/easy', 100],
  ]);
});

test('a game’s trend is that of the mode played last, once that has enough results to chart', () => {
  const over = (moves, variant, finishedAt) =>
    result({ variant, finishedAt, facts: { moves: 10 + moves, best: 10, left: 0 } });
  const results = [over(2, '8', 1), over(0, '8', 2), over(1, '8', 3), over(1, '4', 4)];
  expect(trendOf(flood, featuredGroup(flood, results))).toEqual({
    of: 'figure',
    values: [2, 0, 1],
  });
  expect(featuredGroup(flood, [...results, over(0, '4', 5), over(0, '4', 6)]).id).toBe('mode/4');
});

test('the first finished try at a daily is the one that counts', () => {
  const origin = daily('2027-01-01');
  const first = result({ origin, verdict: 'lost', finishedAt: 5 });
  expect([...firstTries([result({ origin, finishedAt: 9 }), first, result({})])]).toEqual([
    ['2027-01-01/flood', first],
  ]);
});

test('a week runs from Monday to Sunday, or from the day that is usual in the region', () => {
  useLocale('en-US');
  expect(weekOf('2027-01-04')[0]).toBe('2027-01-03');
  useLocale('en-GB');
  expect(weekOf('2027-01-03')).toEqual(weekOf('2026-12-28'));
  expect(weekOf('2027-01-04')[0]).toBe('2027-01-04');
});

test('deleting warns of the streak, stars, first try and stamps that go, and of nothing that stays', () => {
  const station = { kind: 'station', number: 7 };
  const history = [
    result({ id: 'free' }),
    ...[1, 2, 3].map((day) => result({ id: `day ${day}`, origin: daily(`2027-01-0${day}`) })),
    result({ id: 'day 3 again', origin: daily('2027-01-03'), assisted: true }),
    result({ id: 'best', origin: station }),
    result({ id: 'worse', origin: station, assisted: true }),
  ];
  const steady = { days: 3, best: 3, daysOff: 0 };
  const around = (id) => ({
    history,
    stamps: id === 'best' ? [{ name: 'stamp.goldZone' }] : [],
    streaks: [steady, id === 'day 2' ? { ...steady, days: 1 } : steady],
  });
  const warnings = (id) =>
    warningsFor(
      { modeOf: () => ({ stars: () => 3 }) },
      history.find((one) => one.id === id),
      around(id),
    ).map((label) => t(label));

  expect(['free', 'day 3 again', 'worse'].flatMap(warnings)).toEqual([]);
  expect(warnings('day 2')).toEqual([
    t('delete.streak', { before: 3, after: 1 }),
    t('delete.daily', { kind: 'daily' }),
    t('delete.firstTry'),
  ]);
  expect(warnings('day 3')).toEqual([
    t('delete.nextTry', { kind: 'daily', stars: 2 }),
    t('delete.firstTry'),
  ]);
  expect(warnings('best')).toEqual([
    t('delete.station', { station: 7, before: 3, after: 2 }),
    t('delete.stamp', { name: 'Gold zone' }),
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
