import { expect, test } from 'vitest';
import { stores } from '../../../src/storage/layout.ts';
import { talliesOf } from '../../../src/storage/results/queries.ts';
import { eraseAll, readAll } from '../../../src/storage/whole-store.ts';
import {
  add,
  begin,
  dump,
  finish,
  match,
  openTab,
  play,
  refuse,
  result,
  retry,
  round,
  storedActions,
} from './support.ts';

const additions = {
  saves: [{ round: round('a'), log: [{ action: 'imported', activeMs: 5 }] }],
  results: [
    result('best', 9, {
      origin: { kind: 'daily', date: '2027-01-01', at: 0, zone: 0 },
      log: [{ action: 'won', activeMs: 5 }],
    }),
    match('away', ['Bo', 'Ada'], 'lost'),
    result('puzzle', 2, { origin: { kind: 'express', rating: 1000, difficulty: 900, twists: [] } }),
  ],
  rides: [{ date: '2027-01-01', skipped: ['game'], rivals: [] }],
  friends: [{ id: 'bo345678', changedAt: 1, name: 'Bo' }],
  meetings: [{ friend: 'bo345678', on: 'game/1', lead: 'ahead', at: 1 }],
  tried: ['game/1'],
  deleted: [{ id: 'gone', game: 'game', finishedAt: 1, order: 1 }],
  settings: { travel: [{ from: '2027-01-01', weekdays: [0] }] },
  damaged: [{ id: 'round/1', what: 'round', text: '{' }],
};

async function usedTab() {
  const tab = openTab();
  await begin(tab, [1, 2, 3]);
  await begin(tab, ['kept'], 'b');
  await finish(tab, result('mine', 5), match('home', ['Ada', 'Bo'], 'won'));
  return tab;
}

test('an import replaces the chosen rounds, and merges into leaderboards and tallies', async () => {
  const tab = await usedTab();
  await add(tab, additions, ['a']);
  expect(await storedActions('a')).toEqual(['imported']);
  expect(await storedActions('b')).toEqual(['kept']);
  expect(await tab.results.top('game', 'small', 10)).toMatchObject([
    { id: 'best' },
    { id: 'mine' },
  ]);
  const [{ players, won, lost }] = await talliesOf(tab, 'game');
  expect(players[0] === 'Ada' ? [won, lost] : [lost, won]).toEqual([2, 0]);
  expect(await readAll(tab)).toMatchObject({ tried: additions.tried, damaged: additions.damaged });
});

test('an import overwrites no result that was finished after it was planned', async () => {
  const tab = openTab();
  await finish(tab, result('x', 5), result('y'));
  const results = [result('x', 9, { finishedAt: 2 })];
  await add(tab, { ...additions, results, saves: [{ round: round('y'), log: [] }] }, ['x', 'y']);
  const all = await readAll(tab);
  expect(all.results).toMatchObject([
    { id: 'x', facts: { score: 5 } },
    { id: 'x_2', facts: { score: 9 } },
    { id: 'y' },
  ]);
  expect(all.saves).toEqual([]);
});

test('an import that is tried again counts nothing twice', async () => {
  const tab = await usedTab();
  await add(tab, additions, ['a']);
  const once = await readAll(tab);
  await add(tab, additions, ['a']);
  expect(await readAll(tab)).toEqual(once);
  const [{ won, lost }] = await talliesOf(tab, 'game');
  expect(won + lost).toBe(2);
});

test.each(stores)('an import that fails at %s changes nothing', async (store) => {
  const tab = await usedTab();
  const before = await dump();
  refuse((name) => name === store);
  await expect(add(tab, additions, ['a', 'b'])).rejects.toMatchObject({
    name: 'QuotaExceededError',
  });
  expect(await dump()).toEqual(before);
});

test('a backup holds what is stored and what is only in memory', async () => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  await finish(tab, result('stored'));
  refuse();
  play(tab, save, 2);
  tab.rounds.markTried('game/2');
  await finish(tab, result('waiting'));
  expect(await readAll(tab)).toMatchObject({
    saves: [{ log: [{ action: 1 }, { action: 2 }] }],
    results: [{ id: 'stored' }, { id: 'waiting' }],
    tried: ['game/2'],
  });
});

test('erasing leaves nothing, not even what was waiting to be stored', async () => {
  const tab = await usedTab();
  const mend = refuse();
  await finish(tab, result('waiting'));
  await eraseAll(tab);
  mend();
  await retry(tab);
  expect(Object.values(await dump()).flat()).toEqual([]);
  expect(await readAll(tab)).toEqual({
    saves: [],
    results: [],
    rides: [],
    friends: [],
    meetings: [],
    tried: [],
    deleted: [],
    damaged: [],
    partial: false,
  });
});
