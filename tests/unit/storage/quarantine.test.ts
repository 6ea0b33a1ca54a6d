import * as v from 'valibot';
import { expect, test } from 'vitest';
import { restoreRound } from '../../../src/app/round/restore.ts';
import { allResults, talliesOf } from '../../../src/storage/results/queries.ts';
import { readAll } from '../../../src/storage/whole-store.ts';
import {
  begin,
  dump,
  finish,
  match,
  openTab,
  play,
  raw,
  refuse,
  result,
  retry,
  round,
  storedActions,
} from './support.ts';

const circular = { id: 'a', big: 1n };
circular.self = circular;

test.each([
  [
    'a field of the wrong type',
    (db) => db.put('rounds', { ...round(), openedAt: 'x' }),
    '"openedAt":"x"',
  ],
  ['what JSON cannot hold', (db) => db.put('rounds', circular), '"big":"1"'],
])('a round with %s is set aside with its moves, and no other', async (_, spoil, kept) => {
  await begin(openTab(), ['first', 'second', 'third']);
  await begin(openTab(), ['other'], 'ab');
  await spoil(await raw());

  const tab = openTab();
  const { saves, damaged } = await readAll(tab);
  expect(saves).toMatchObject([{ round: { id: 'ab' } }]);
  expect(tab.told.damaged).toEqual(['round']);
  expect(damaged).toMatchObject([{ what: 'round', text: expect.stringContaining(kept) }]);
  expect(damaged[0].text).toContain('"first"');
  expect(await dump()).toMatchObject({
    rounds: [{ id: 'ab' }],
    moves: [{ action: 'other' }],
    damaged,
  });
});

test.each([
  ['a bad move', (db) => db.put('moves', { round: 'a', index: 1, activeMs: -1 })],
  ['a gap', (db) => db.delete('moves', ['a', 1])],
])('a log with %s goes on from before it, and is kept aside whole', async (_, spoil) => {
  await begin(openTab(), ['first', 'second', 'third']);
  await spoil(await raw());
  const { moves } = await dump();

  const tab = openTab();
  play(tab, await tab.rounds.load('a'), 'again', 'on');
  await tab.outbox.settled();
  expect(await storedActions()).toEqual(['first', 'again', 'on']);
  expect(tab.told).toMatchObject({ damaged: ['moves'], stale: [] });
  expect((await dump()).damaged.map(({ text }) => JSON.parse(text).moves)).toEqual([moves]);
});

test('a log with a move against the rules goes on from before it', async () => {
  const rules = { start: () => 0, outcome: () => null, step: (at, to) => (to > at ? to : null) };
  const game = {
    rulesVersion: 1,
    rules,
    dealSchema: v.string(),
    actionSchema: v.number(),
    variantOfDeal: () => 'small',
  };
  await begin(openTab(), [1, 2, 2, 3, 'no move']);
  const tab = openTab();
  expect(await restoreRound(tab, game, 'a')).toMatchObject({ state: 2 });
  expect([await storedActions(), tab.told.damaged]).toEqual([[1, 2], ['moves']]);
  expect((await dump()).damaged[0].text).toContain('no move');
});

test('a damaged record stays where it is until its copy is stored, and a backup has it meanwhile', async () => {
  await begin(openTab(), [1]);
  await (await raw()).put('rounds', { id: 'a' });
  const mend = refuse();
  const tab = openTab();
  expect((await readAll(tab)).damaged).toHaveLength(1);
  expect(await dump()).toMatchObject({
    rounds: [{ id: 'a' }],
    moves: [{ action: 1 }],
    damaged: [],
  });

  mend();
  await retry(tab);
  expect(await dump()).toMatchObject({ rounds: [], moves: [], damaged: [{ what: 'round' }] });
});

test('a round that its game rejects is set aside', async () => {
  const tab = openTab();
  await tab.rounds.reject(await begin(tab, ['against the rules']));
  await tab.outbox.settled();
  expect(await storedActions()).toBeNull();
  expect((await dump()).damaged[0].text).toContain('against the rules');
});

test('damaged results give up their places to the next best', async () => {
  const tab = openTab();
  await finish(tab, ...[1, 2, 3, 4].map((score) => result(`r${score}`, score)));
  const db = await raw();
  await db.put('results', { ...(await db.get('results', 'r4')), facts: {} });
  await db.put('results', { ...(await db.get('results', 'r3')), name: 3 });
  expect(await tab.results.top('game', 'small', 1)).toMatchObject([{ id: 'r2' }]);
  expect((await dump()).damaged).toHaveLength(2);
});

test('a leaderboard is still read when its damaged result cannot be moved', async () => {
  const tab = openTab();
  await finish(tab, result('sound'), result('spoilt'));
  const db = await raw();
  await db.put('results', { ...(await db.get('results', 'spoilt')), name: 3 });
  refuse();
  expect(await tab.results.top('game', 'small', 2)).toMatchObject([{ id: 'sound' }]);
});

test('the result of a game that this version lacks is not damage', async () => {
  const tab = openTab();
  await finish(tab, result('a', 1, { game: 'sixth', facts: {} }));
  expect(await allResults(tab)).toHaveLength(1);
  expect(tab.told.damaged).toEqual([]);
});

test('a damaged tally is counted again from the results', async () => {
  const tab = openTab();
  await finish(tab, match('a', ['Ada', 'Bo'], 'won'));
  await (await raw()).put('tallies', 'spoilt', ['game', 'small', 'Ada', 'Bo']);
  await finish(tab, match('b', ['Ada', 'Bo'], 'lost'));
  expect(await talliesOf(tab, 'game')).toMatchObject([{ won: 1, lost: 1 }]);
  await tab.outbox.settled();
  expect(await dump()).toMatchObject({
    tallies: [{ won: 1, lost: 1 }],
    damaged: [{ what: 'tally' }],
  });
});
