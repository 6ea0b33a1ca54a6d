import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { findGame } from '../../../src/app/shell/catalogue.ts';
import { readFrame } from '../../../src/storage/backup-file.ts';
import { allResults, spreadOf, talliesOf } from '../../../src/storage/results/queries.ts';
import { readAll } from '../../../src/storage/whole-store.ts';
import { openTab, refuse, retry } from './support.ts';

const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8');
const released = () => JSON.parse(fixture('database')).stores;
const byId = (records) => records.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** Release 1's database, with more results if any are given. */
async function createReleased(...results) {
  const stores = released();
  stores.results.records.push(...results);
  const database = await openDB('fivestop', 1, {
    upgrade(database) {
      for (const [name, { keyPath, indexes, records, keys }] of Object.entries(stores)) {
        const store = database.createObjectStore(name, { keyPath });
        for (const [index, path] of indexes) store.createIndex(index, path);
        for (const [at, record] of records.entries()) store.add(record, keys?.[at]);
      }
    },
  });
  database.close();
}

/** The database as release 1 would find it. It fails if that could no longer open it. */
async function asReleased() {
  const database = await openDB('fivestop', 1);
  const stores = {};
  for (const name of database.objectStoreNames) {
    const indexes = [...database.transaction(name).store.indexNames];
    stores[name] = { indexes, records: await database.getAll(name) };
  }
  database.close();
  return stores;
}

const match = (id, variant, players, verdict) => ({
  ...released().results.records.find((result) => result.players),
  ...{ id, variant, players, verdict },
});

test('the released database and its backup migrate to the same records', async () => {
  await createReleased();
  const tab = openTab(findGame);
  const { saves, results, tried, damaged } = await readAll(tab);
  const frame = await readFrame(fixture('backup'));
  expect([saves.length, results.length]).toEqual([7, 8]);
  expect(byId(saves.map(({ round, log }) => ({ ...round, log })))).toEqual(byId(frame.rounds));
  expect(byId(results)).toEqual(byId(frame.results));
  expect([tried, damaged]).toEqual([frame.tried, frame.damaged]);
  expect(tab.told).toMatchObject({ problem: null, damaged: [] });
});

test('released dailies and links become origins, and the new indexes find them', async () => {
  await createReleased();
  const tab = openTab(findGame);
  expect(await tab.rounds.list()).toMatchObject([
    {
      origin: { kind: 'link', text: '400050252505340251515405200033322434' },
      challenges: [{ name: 'Zoë' }],
    },
    { origin: { kind: 'daily', date: '2026-12-25', zone: 60 }, challenges: [] },
    ...Array(5).fill({ origin: { kind: 'free' } }),
  ]);
  const origin = { kind: 'daily', date: '2026-12-25' };
  expect(await tab.results.firstAt(`recall/daily/${origin.date}`)).toMatchObject({
    facts: { score: 1 },
  });
  expect(await tab.results.top('flood', '4', 10), 'a linked result does not rank').toEqual([]);
  expect((await spreadOf(tab, 'recall', 'fresh')).figures).toEqual([
    { figure: 1, count: 1 },
    { figure: 2, count: 1 },
  ]);
});

test('the computer loses its names, a person called Computer keeps theirs, and case is ignored', async () => {
  await createReleased(
    match('a', 'normal', ['Ada', 'Normal'], 'won'),
    match('b', 'normal', ['ADA', 'Computer'], 'won'),
    match('c', 'two', ['bo', 'ada'], 'won'),
    match('d', 'two', ['Cy', 'Computer'], 'tied'),
  );
  expect(await talliesOf(openTab(findGame), 'pairs')).toMatchObject([
    { variant: 'normal', players: ['Ada', null], won: 2 },
    { variant: 'two', players: ['bo', 'ada'], won: 2, lost: 0 },
    { variant: 'two', players: ['Cy', 'Computer'], tied: 1 },
  ]);
});

test('a result that shares its id with a paused round leaves the id to that round', async () => {
  const { id } = released().rounds.records[0];
  await createReleased(match(id, 'two', ['Cy', 'Di'], 'lost'));
  const tab = openTab(findGame);
  expect(await tab.results.get(id)).toBeNull();
  expect(await allResults(tab)).toHaveLength(9);
  expect(await tab.rounds.load(id)).not.toBeNull();
});

test('a damaged result outlives the upgrade, and is then set aside', async () => {
  await createReleased({ id: 'spoilt', facts: 'kept as it was' });
  const { results, damaged } = await readAll(openTab(findGame));
  expect(results).toHaveLength(8);
  expect(damaged.map(({ text }) => text).join()).toContain('kept as it was');
});

test.each(['rounds', 'results', 'tallies', 'counts'])(
  'an upgrade that runs out of space at %s leaves format 1 intact, and is made later',
  async (store) => {
    await createReleased();
    const before = await asReleased();
    const mend = refuse((name) => name === store);
    const tab = openTab(findGame);
    expect((await readAll(tab)).partial).toBe(true);
    expect(tab.told.problem).toBe('full');
    expect(await asReleased()).toEqual(before);

    mend();
    await retry(tab);
    expect(tab.told.problem).toBeNull();
    expect(await allResults(tab)).toHaveLength(8);
  },
);

test('an upgrade that is interrupted after any write leaves format 1 intact', async () => {
  await createReleased();
  const before = await asReleased();
  const { put } = IDBObjectStore.prototype;
  let left;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    const request = put.apply(this, args);
    if (left-- === 0) request.addEventListener('success', () => this.transaction.abort());
    return request;
  });

  let interrupted = 0;
  for (; ; interrupted++) {
    left = interrupted;
    const tab = openTab(findGame);
    if (await tab.database.open().catch(() => null)) {
      expect(await allResults(tab)).toHaveLength(8);
      break;
    }
    expect(await asReleased()).toEqual(before);
  }
  expect(interrupted).toBeGreaterThan(7 + 8);
});

test('an upgrade takes the settings over from localStorage, and what an older tab writes there later changes nothing', async () => {
  const travel = [{ from: '2026-12-01', weekdays: [0, 2, 4] }];
  let text = JSON.stringify({ sound: true, travel, later: 'kept' });
  vi.stubGlobal('localStorage', { getItem: () => text });
  await createReleased();
  await openTab(findGame).database.open();
  text = '{"sound":false}';
  expect(await openTab(findGame).settings.read()).toMatchObject({
    sound: true,
    travel,
    later: 'kept',
  });
});
