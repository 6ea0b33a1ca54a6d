// Reading, adding to and erasing everything at once.
import { unwrap } from 'idb';
import type { Backup } from './backup-file.ts';
import { stores, transact } from './database.ts';
import { read } from '../engine/parse.ts';
import { damagedSchema, keySchema, type Save } from './records.ts';
import { deleteRound, putRound } from './round-writes.ts';
import type { Store } from './store.ts';
import { replaceTallies } from './matches.ts';

export type Contents = Omit<Backup, 'settings'>;

/** All that the store holds, with whatever is still only in memory. */
export async function readAll(store: Store): Promise<Contents> {
  const { database, rounds, quarantine } = store;
  const saves: Save[] = [];
  for (const { id } of await rounds.list()) {
    const save = await rounds.load(id);
    if (save) saves.push({ ...save, log: [...save.log] });
  }
  const results = await store.results.all();
  const tried = (await database.read((connection) => connection.getAllKeys('tried'))) ?? [];
  const kept = (await database.read((connection) => connection.getAll('damaged'))) ?? [];
  const damaged = [
    ...kept.flatMap((record) => read(damagedSchema, record) ?? []),
    ...quarantine.recent.values(),
  ];
  return {
    saves,
    results,
    tried: [...new Set([...tried, ...rounds.unsavedTries])].filter((key) => read(keySchema, key)),
    damaged: [...new Map(damaged.map((record) => [record.id, record])).values()],
  };
}

/** Adds records, and removes the rounds that they replace, in one transaction. */
export async function addAll(store: Store, additions: Contents, replaced: readonly string[]) {
  await store.outbox.settled();
  await store.database.use((connection) =>
    transact(connection, async (transaction) => {
      for (const id of replaced) await deleteRound(transaction, id);
      for (const save of additions.saves) putRound(transaction, save);

      const results = transaction.objectStore('results');
      if (additions.results.some(({ players }) => players)) {
        const present = (await results.getAll()).flatMap(
          (record) => store.results.parse(record) ?? [],
        );
        const byId = new Map(
          [...present, ...additions.results].map((result) => [result.id, result]),
        );
        await replaceTallies(transaction, [...byId.values()]);
      }

      // Plain requests: a promise for each of many thousand records costs more than storing it.
      // In key order, each page of the database is written once.
      const plain = unwrap(transaction);
      for (const result of additions.results.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
        plain.objectStore('results').put(store.results.recordOf(result));
      for (const key of additions.tried.toSorted()) plain.objectStore('tried').put(true, key);
      for (const record of additions.damaged) plain.objectStore('damaged').put(record);
    }),
  );
}

export async function eraseAll(store: Store): Promise<void> {
  await store.outbox.settled();
  await store.database.use((connection) =>
    transact(connection, (transaction) =>
      Promise.all(stores.map((name) => transaction.objectStore(name).clear())),
    ),
  );
  store.outbox.pending = [];
  store.rounds.forget();
  store.quarantine.recent.clear();
}
