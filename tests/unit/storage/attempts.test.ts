import { expect, test, vi } from 'vitest';
import { rate, UNRATED } from '../../../src/engine/rating.ts';
import { deleteResult } from '../../../src/storage/results/deletion.ts';
import { finishRound } from '../../../src/storage/results/finish.ts';
import { eraseAll, readAll } from '../../../src/storage/whole-store.ts';
import { add, finish, openTab, play, raw, refuse, result, retry, round } from './support.ts';

const express = (more = {}) => ({
  kind: 'express',
  rating: 1000,
  difficulty: 900,
  twists: [],
  ...more,
});
const puzzle = (id, stars, finishedAt, origin = {}) =>
  result(id, stars, { finishedAt, origin: express(origin) });
const ratingAfter = (...stars) => stars.reduce((rating, one) => rate(rating, 900, one), UNRATED);
const ratingOf = async (tab) => (await tab.attempts.standing('game')).rating;
const beginPuzzle = (tab, id = 'a', origin = {}) =>
  tab.rounds.begin({ ...round(id, Date.now()), origin: express(origin) });

test('the rating follows the first tries in order, and no retry or second look', async () => {
  const tab = openTab();
  const look = { kind: 'express', rating: 1000, twists: [], look: 'deal' };
  await finish(tab, puzzle('a', 3, 1), puzzle('b', 3, 2, { retry: true }), puzzle('c', 1, 3));
  await finish(tab, result('d', 3, { finishedAt: 4, origin: look }), result('e', 3));
  expect(await openTab().attempts.standing('game')).toMatchObject({
    rating: ratingAfter(3, 1),
    tried: 3,
  });
  expect(await tab.attempts.of({ id: 'c' })).toMatchObject({ before: ratingAfter(3).points });
  expect(await tab.attempts.of({ id: 'b' })).toBeUndefined();
  expect((await tab.attempts.latest('game', 2)).map(({ id }) => id)).toEqual(['c', 'd']);
  expect((await tab.attempts.latest('game', 9)).map(({ id }) => id)).toEqual(['a', 'c', 'd']);
});

test('giving up after a move scores no stars, and before one scores nothing', async () => {
  const tab = openTab();
  tab.rounds.end(await beginPuzzle(tab));
  expect(await ratingOf(tab)).toEqual(UNRATED);
  const save = await beginPuzzle(tab, 'b');
  play(tab, save, 'move');
  tab.rounds.end(save);
  expect(await ratingOf(tab)).toEqual(ratingAfter(0));
});

test('a deletion cannot raise the rating, here or where the backup is imported', async () => {
  const tab = openTab();
  const bad = puzzle('b', 0, 2);
  await finish(tab, puzzle('a', 3, 1), bad, puzzle('c', 2, 3));
  await deleteResult(tab, bad);
  expect(await ratingOf(tab)).toEqual(ratingAfter(3, 0, 2));

  const backup = await readAll(tab);
  await eraseAll(tab);
  expect(await ratingOf(tab)).toEqual(UNRATED);
  await add(tab, backup);
  expect(await ratingOf(tab)).toEqual(ratingAfter(3, 0, 2));
});

test('a merge rates both devices’ puzzles in order, and a round that both finished once', async () => {
  const tab = openTab();
  await finish(tab, puzzle('a', 3, 10), puzzle('c', 1, 30));
  await add(tab, { results: [puzzle('b', 0, 20), puzzle('c', 3, 40)] });
  expect(await ratingOf(tab)).toEqual(ratingAfter(3, 0, 1));
});

test('a puzzle that cannot be stored yet counts already, and once when it lands', async () => {
  const tab = openTab();
  const trip = { id: 'trip', minutes: 3, usedMs: 0, puzzles: 0 };
  await finish(tab, puzzle('a', 3, 1, { trip }));
  const save = await beginPuzzle(tab, 'b', { trip });
  const allow = refuse();
  finishRound(tab, save, puzzle('b', 1, 2, { trip }));
  for (const step of [() => {}, () => (allow(), retry(tab))]) {
    await step();
    expect(await ratingOf(tab)).toEqual(ratingAfter(3, 1));
    expect((await tab.attempts.ofTrip('trip')).map(({ stars }) => stars)).toEqual([3, 1]);
  }
});

test('a damaged row has the ratings worked out again', async () => {
  const tab = openTab();
  await finish(tab, puzzle('a', 3, 1), puzzle('b', 2, 2));
  await (await raw()).put('ratings', { game: 'game', order: 2, id: 'b', rating: 'high' });
  expect(await ratingOf(tab)).toEqual(ratingAfter(3, 2));
  expect(tab.told.damaged).toEqual(['tally']);
});

test('a round that was only looked at is in no list or backup, and goes after a day', async () => {
  const tab = openTab();
  const look = await beginPuzzle(tab);
  play(tab, look, null);
  const played = await tab.rounds.begin(round('b', Date.now()));
  play(tab, played, null, 'move');
  await tab.outbox.settled();

  const ids = (rounds) => rounds.map(({ id }) => id);
  expect(ids(await openTab().rounds.paused())).toEqual(['b']);
  expect(ids((await readAll(tab)).saves.map((save) => save.round))).toEqual(['b']);
  await tab.rounds.dropOldLooks();
  expect(ids(await tab.rounds.list())).toEqual(['b', 'a']);

  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3_600_000);
  await tab.rounds.dropOldLooks();
  expect(ids(await tab.rounds.list())).toEqual(['b']);
});
