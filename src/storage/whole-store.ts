// Reading, adding to and erasing everything at once.
import { unwrap } from 'idb';
import { read } from '../engine/parse.ts';
import type { Backup } from './backup-file.ts';
import { stores, transact, type Connection, type Transaction } from './database.ts';
import {
  damagedSchema,
  endingId,
  keySchema,
  logSchema,
  type Finished,
  type Round,
  type Save,
} from './records.ts';
import { logKey, pruneLogs } from './results/logs.ts';
import { allResults } from './results/queries.ts';
import type { Ranking } from './results/ranking.ts';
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

/** Adds results and their logs, and counts every total again. */
async function addResults(transaction: Transaction, ranking: Ranking, incoming: Finished[]) {
  const records = await transaction.objectStore('results').getAll();
  const present = records.flatMap((record) => ranking.parse(record) ?? []);
  const byId = new Map(present.map((result) => [result.id, result]));
  const added = incoming.map((result) => {
    // Another tab may have finished the same round since the import was planned.
    const other = byId.get(result.id);
    const isTaken = other && other.finishedAt !== result.finishedAt;
    return isTaken ? { ...result, id: endingId(result) } : result;
  });
  for (const result of added) byId.set(result.id, result);
  await recount(transaction, ranking, [...byId.values()]);

  // Plain requests: a promise for each of many thousand records costs more than storing it.
  // In key order, each page of the database is written once.
  const plain = unwrap(transaction);
  for (const { log, ...result } of added.sort((a, b) => (a.id < b.id ? -1 : 1))) {
    plain.objectStore('results').put(ranking.recordOf(result));
    if (log) plain.objectStore('logs').put(log, logKey(result));
  }
}

/**
 * Adds records, and removes the rounds that they replace, in one transaction. Resolves to the rounds
 * that are left sharing a place with an added one.
 */
export async function addAll(
  { database, outbox, ranking }: Store,
  { saves, results, rides, tried, damaged }: Contents,
  replaced: readonly string[],
): Promise<Round[]> {
  await outbox.settled();
  return database.use((connection) =>
    transact(connection, async (transaction) => {
      for (const id of replaced) await deleteRound(transaction, id);
      const paused: Save[] = [];
      for (const save of saves) {
        // A round whose id a result has taken meanwhile could never store a result of its own.
        if (!(await transaction.objectStore('results').getKey(save.round.id))) paused.push(save);
      }
      for (const save of paused) putRound(transaction, save);
      if (results.length) await addResults(transaction, ranking, results);
      const plain = unwrap(transaction);
      for (const key of tried.toSorted()) plain.objectStore('tried').put(true, key);
      for (const record of damaged) plain.objectStore('damaged').put(record);
      for (const note of rides) await putNote(transaction, note);
      await pruneLogs(transaction);
      const rounds = await readRounds(transaction);
      return paused.flatMap(({ round }) => occupantOf(round, rounds) ?? []);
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
