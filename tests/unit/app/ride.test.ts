import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  isOwnOldLink,
  readRival,
  readWeek,
  rideMessage,
} from '../../../src/app/screens/ride/link.ts';
import { findLink } from '../../../src/app/sharing/paste.ts';
import { findGame, catalogue } from '../../../src/app/shell/catalogue.ts';
import { parseRoute } from '../../../src/app/shell/routes.ts';
import { addDays } from '../../../src/engine/calendar.ts';
import { hash } from '../../../src/engine/hash.ts';
import {
  FIRST_RIDE,
  rideGames,
  rideNumber,
  stopSeed,
  weekdayOf,
} from '../../../src/engine/ride.ts';
import { refusalOf } from '../../support/messages.ts';
import { awkwardNames } from '../../support/mutate.ts';

// The link's module knows the ride's state by its types and paths, and reads no store.
vi.mock('../../../src/app/state/store.svelte.ts', () => ({}));

const dates = Array.from({ length: 730 }, (_, day) => addDays(FIRST_RIDE, day));
const orderOn = (date) =>
  rideGames(date)
    .map(findGame)
    .map(({ id }) => id);
const addressOf = (path) => `https://someone.github.io/fivestop/#/${path}`;

const rideOf = (date, stars) => ({
  date,
  stops: rideGames(date)
    .map(findGame)
    .map((game, index) => ({ game, stars: stars[index] })),
  stars: stars.reduce((sum, count) => sum + count, 0),
});

test('rides are numbered from 2026-12-01, and weeks start on Monday', () => {
  expect(['2026-12-01', '2027-01-04', '2027-01-10'].map(rideNumber)).toEqual([1, 35, 41]);
  expect(['2027-01-04', '2027-01-10'].map(weekdayOf)).toEqual([0, 6]);
});

test('two years of orders and seeds never change', () => {
  const rides = dates.map((date) => orderOn(date).map((id) => [id, stopSeed(id, date)]));
  expect(hash(JSON.stringify(rides))).toMatchInlineSnapshot(`112447786`);
});

test('every game comes first about as often', () => {
  for (const { id } of catalogue) {
    const firsts = dates.filter((date) => orderOn(date)[0] === id).length;
    expect(Math.abs(firsts - dates.length / 5)).toBeLessThan(35);
  }
});

test('the message gives the number, a line of stars for each game, and nothing of the puzzles', () => {
  const week = { until: '2027-01-04', stars: { '2026-12-30': 15, '2027-01-04': 6 } };
  const from = { name: 'Zoë', rider: 'zoe45678', week };
  const { text, url } = rideMessage(rideOf('2027-01-04', [3, 2, null, 0, 1]), from, addressOf);
  expect(`${text}\n${url}`).toMatchInlineSnapshot(`
    "Fivestop ride 35: 6/15
    ★★★ Numbers
    ★★☆ Flood
    ——— Recall
    ☆☆☆ Pairs
    ★☆☆ Tap Tap Bug
    https://someone.github.io/fivestop/#/ride/2027-01-04?from=Zo%C3%AB&id=zoe45678&stars=32x01&week=xfxxxx6&n=35"
  `);
});

test('a message stays under 280 characters, and its link gives back the stars and the week', () => {
  const names = fc.constantFrom('', '明'.repeat(24), '👩‍👩‍👧‍👦'.repeat(24), ...awkwardNames);
  const stars = fc.array(fc.option(fc.nat(3)), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...dates), stars, names, (date, stars, name) => {
      const until = addDays(date, 9);
      const week = { until, stars: { [until]: 15, [addDays(until, -6)]: 0 } };
      const from = { name, rider: 'zoe45678', week };
      const { text, url, name: shown } = rideMessage(rideOf(date, stars), from, addressOf);
      expect(`${text}\n${url}`.length).toBeLessThan(280);
      const route = parseRoute(findLink(`${text}\n${url}. Your turn!`));
      expect(route).toMatchObject({ screen: 'ride', params: { date } });
      const rival = readRival(route.query);
      expect(rival).toEqual({ name: shown, rider: 'zoe45678', stars });
      expect(readWeek(route.query, date, rival, until)).toEqual(week);
      expect(name.startsWith(rival.name)).toBe(true);
    }),
  );
});

test('a player’s own link with no id is known by its name, though its name was cut or more stops were played since', () => {
  const ride = rideOf('2027-01-04', [3, 2, 1, 0, 1]);
  const sent = (stars, name) => {
    const { url } = rideMessage(rideOf(ride.date, stars), { name }, addressOf);
    return readRival(parseRoute(findLink(url)).query);
  };
  const isOwn = (rival, name) => isOwnOldLink(rival, ride, name, addressOf);
  const long = '明'.repeat(24);
  expect(isOwn(sent([3, 2, 1, 0, 1], ''), '')).toBe(false);
  expect(isOwn(sent([3, 2, 1, 0, 1], long), long)).toBe(true);
  expect(isOwn(sent([3, 2, null, null, null], 'Zoë'), 'Zoë')).toBe(true);
  expect(isOwn(sent([3, 2, 1, 0, 1], 'Zo'), 'Zoë')).toBe(false);
  expect(isOwn(sent([3, 3, null, null, null], 'Zoë'), 'Zoë')).toBe(false);
  expect(isOwn(sent([3, 2, null, null, null], ''), '')).toBe(false);
});

test.each([
  ['stars=3333', 'stars'],
  ['from=Al&stars=33334', 'stars'],
  [`from=${'x'.repeat(25)}&stars=33333`, 'name'],
])('the link %s is refused for its %s', async (query, cause) => {
  expect(await refusalOf(() => readRival(query))).toMatch(`sender’s ${cause}`);
});

test.each([
  ['is cut short', 'week=xxxxx5'],
  ['disagrees with the ride', 'week=xxxxxxf'],
  ['ends in the future', 'week=fffffff&to=900'],
])('a week that %s is refused', async (_, week) => {
  const query = `stars=11111&${week}`;
  const read = () => readWeek(query, '2027-01-04', readRival(query), '2027-01-06');
  expect(await refusalOf(read)).toMatch('stars');
});
