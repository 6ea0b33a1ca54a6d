import { forceCloseDatabase, IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { deleteDB, openDB, unwrap } from 'idb';
import { expect, test, vi } from 'vitest';
import { finishRound } from '../../../src/storage/results/finish.ts';
import { moveWrite } from '../../../src/storage/round-writes.ts';
import {
  actionsOf,
  begin,
  dump,
  openTab,
  play,
  refuse,
  result,
  retry,
  storedActions,
} from './support.ts';

test('each move is sent and committed in the task that makes it', async () => {
  const tab = openTab();
  const save = await begin(tab);
  const commit = vi.spyOn(IDBTransaction.prototype, 'commit');
  play(tab, save, 1, 2, 3);
  expect(commit).toHaveBeenCalledTimes(3);
  await tab.outbox.settled();
  expect(await storedActions()).toEqual([1, 2, 3]);
});

test('refused writes are reported, read from memory, and stored in order later', async () => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  const mend = refuse();
  play(tab, save, 2, 3);
  await retry(tab);
  expect(tab.told.problem).toBe('full');
  expect(await storedActions()).toEqual([1]);
  expect((await tab.rounds.load('a')).log).toHaveLength(3);

  mend();
  play(tab, save, 4);
  await retry(tab);
  expect(tab.told.problem).toBeNull();
  expect(await storedActions()).toEqual([1, 2, 3, 4]);
});

test('a move that lands after a refused one leaves no gap in the log', async () => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  refuse((_, { action }) => action === 2);
  play(tab, save, 2, 3);
  await tab.outbox.settled();
  expect(await storedActions()).toEqual([1]);
});

test('a move that is sent twice, because its answer was lost, is no conflict', async () => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  tab.outbox.send(moveWrite(save));
  await tab.outbox.settled();
  expect(tab.told.stale).toEqual([]);
  expect(await storedActions()).toEqual([1]);
});

test.each([
  ['with a close event', (connection) => forceCloseDatabase(unwrap(connection))],
  ['without a word', (connection) => connection.close()],
])('a connection that is lost %s is opened again, with no notice', async (_, lose) => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  lose(tab.database.connection);
  play(tab, save, 2);
  await tab.outbox.settled();
  expect(await storedActions()).toEqual([1, 2]);
  lose(tab.database.connection);
  expect(await tab.rounds.list()).toHaveLength(1);
  expect(tab.told.problem).toBeNull();
});

test('a round that has been read back is still there when storage then fails', async () => {
  const tab = openTab();
  await begin(tab, [1]);
  await tab.rounds.load('a');
  tab.database.close();
  vi.stubGlobal('indexedDB', undefined);
  expect(await tab.rounds.list()).toHaveLength(1);
  expect((await tab.rounds.load('a')).log).toHaveLength(1);
  expect(tab.told.problem).toBe('unavailable');
});

test('a cleared database gets back the round in play', async () => {
  const tab = openTab();
  await begin(tab, [1, 2]);
  await deleteDB('fivestop');
  expect((await tab.rounds.load('a')).log).toHaveLength(2);
  await tab.outbox.settled();
  expect(await storedActions()).toEqual([1, 2]);
});

test('a round that ends just after the database was cleared keeps its result', async () => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  await deleteDB('fivestop');
  play(tab, save, 2);
  finishRound(tab, save, result());
  await tab.outbox.settled();
  expect(await dump()).toMatchObject({ rounds: [], moves: [], results: [{ id: 'a' }] });
});

test('a newer database is reported and left as it is', async () => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  const newer = await openDB('fivestop', 99);
  play(tab, save, 2);
  await retry(tab);
  expect(tab.told.problem).toBe('replaced');
  expect(await newer.getAll('moves')).toMatchObject([{ action: 1 }]);
});

test('whatever fails and whenever, storage holds a start of the log, and in the end all of it', async () => {
  const step = fc.constantFrom('move', 'move', 'move', 'fill', 'free', 'close', 'tick', 'retry');
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      const tab = openTab();
      const save = await begin(tab);
      const actions = () => actionsOf(save);
      let full = false;
      const mend = refuse(() => full);
      const run = {
        move: () => play(tab, save, save.log.length),
        fill: () => (full = true),
        free: () => (full = false),
        close: () => tab.database.connection?.close(),
        tick: () => new Promise(setImmediate),
        async retry() {
          await retry(tab);
          const stored = await storedActions();
          expect(stored).toEqual(actions().slice(0, stored.length));
        },
      };
      for (const name of steps) await run[name]();
      mend();
      await retry(tab);
      expect(await storedActions()).toEqual(actions());
      expect(tab.told).toEqual({ problem: null, stale: [], damaged: [], crowded: [] });
    }),
  );
});
