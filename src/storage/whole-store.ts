// Reading, adding to and erasing everything at once.
import { unwrap } from 'idb';
import { read } from '../engine/parse.ts';
import type { Backup } from './backup-file.ts';
import { stores, transact, type Connection } from './database.ts';
import {
  damagedSchema,
  keySchema,
  logSchema,
  type Finished,
  type Round,
  type Save,
} from './records.ts';
import { logKey, pruneLogs } from './results/logs.ts';
import { allResults } from './results/queries.ts';
import { recount } from './results/summaries.ts';
import { putNote } from './rides.ts';
import { deleteRound, occupantOf, putRound, readRounds } from './round-writes.ts';
import type { Store } from './store.ts';

export type Contents = Omit<Backup, 'settings'>;

/** By result id. */
async function readLogs(connection: Connection) {
  const { store } = connection.transaction('logs');
  const [keys, logs] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [key[1], read(logSchema, logs[index])]));
}

async function readResults(store: Store): Promise<Finished[]> {
  const { database, outbox } = store;
  const all = await allResults(store);
  const logs = new Map(await database.read(readLogs));
  for (const { ends, save } of outbox.pending) if (ends && save) logs.set(save.round.id, save.log);
  return all.map((result) => {
    const log = logs.get(result.id);
    return log ? { ...result, log } : result;
  });
}

/**
 * All that the store holds, with whatever is still only in memory. It is `partial` when some of the
 * database could not be read.
 */
export async function readAll(store: Store): Promise<Contents & { partial: boolean }> {
  const { database, rounds, quarantine } = store;
  const { failedReads } = database;
  const saves: Save[] = [];
  for (const { id } of await rounds.list()) {
    const save = await rounds.load(id);
    if (save) saves.push({ ...save, log: [...save.log] });
  }
  const results = await readResults(store);
  const rides = await store.rides.list();
  const tried = (await database.read((connection) => connection.getAllKeys('tried'))) ?? [];
  const kept = (await database.read((connection) => connection.getAll('damaged'))) ?? [];
  const damaged = [
    ...kept.flatMap((record) => read(damagedSchema, record) ?? []),
    ...quarantine.recent.values(),
  ];
  return {
    saves,
    results,
    rides,
    tried: [...new Set([...tried, ...rounds.unsavedTries])].filter((key) => read(keySchema, key)),
    damaged: [...new Map(damaged.map((record) => [record.id, record])).values()],
    partial: database.failedReads > failedReads,
  };
}

/**
 * Adds records, and removes the rounds that they replace, in one transaction. Resolves to the rounds
 * that are left sharing a place with an added one.
 */
export async function addAll(
  { database, outbox, ranking }: Store,
  additions: Contents,
  replaced: readonly string[],
): Promise<Round[]> {
  await outbox.settled();
  return database.use((connection) =>
    transact(connection, async (transaction) => {
      for (const id of replaced) await deleteRound(transaction, id);
      for (const save of additions.saves) putRound(transaction, save);

      if (additions.results.length) {
        const present = (await transaction.objectStore('results').getAll()).flatMap(
          (record) => ranking.parse(record) ?? [],
        );
        const byId = new Map([...present, ...additions.results].map((one) => [one.id, one]));
        await recount(transaction, ranking, [...byId.values()]);
      }

      // Plain requests: a promise for each of many thousand records costs more than storing it.
      // In key order, each page of the database is written once.
      const plain = unwrap(transaction);
      for (const { log, ...result } of additions.results.toSorted((a, b) =>
        a.id < b.id ? -1 : 1,
      )) {
        plain.objectStore('results').put(ranking.recordOf(result));
        if (log) plain.objectStore('logs').put(log, logKey(result));
      }
      for (const key of additions.tried.toSorted()) plain.objectStore('tried').put(true, key);
      for (const record of additions.damaged) plain.objectStore('damaged').put(record);
      for (const note of additions.rides) await putNote(transaction, note);
      await pruneLogs(transaction);

      const rounds = await readRounds(transaction);
      return additions.saves.flatMap(({ round }) => occupantOf(round, rounds) ?? []);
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
