// Reading, adding to and erasing everything at once.
import { unwrap } from 'idb';
import { read } from '../engine/parse.ts';
import { Pace } from '../platform/pace.ts';
import type { Backup } from './backup-file.ts';
import { paceIn, transact, type Connection, type Transaction } from './database.ts';
import { recordAllContests } from './friends/contests.ts';
import { stores } from './layout.ts';
import { mapParts, partList } from './parts.ts';
import {
  endingId,
  logSchema,
  type Finished,
  type Result,
  type Round,
  type Save,
} from './records.ts';
import { removeResult } from './results/deletion.ts';
import { logKey, pruneLogs } from './results/logs.ts';
import { oldestFirst } from './results/order.ts';
import { allResults } from './results/queries.ts';
import type { Ranking } from './results/ranking.ts';
import { recount, storedResults } from './results/summaries.ts';
import { deleteRound, putRound, readRounds } from './round-writes.ts';
import { putSettings } from './settings-store.ts';
import type { Store } from './store.ts';

export type Contents = Omit<Backup, 'settings'>;

/** By result id, unchecked. */
async function readLogs(connection: Connection) {
  const logs = new Map<string, unknown>();
  for await (const { key, value } of connection.transaction('logs').store) logs.set(key[1], value);
  return logs;
}

async function readResults(store: Store, pace: Pace): Promise<Finished[]> {
  const { database, outbox } = store;
  const all = await allResults(store);
  const logs = new Map(await database.read(readLogs));
  for (const { ends, save } of outbox.pending) if (ends && save) logs.set(save.round.id, save.log);
  return pace.map(all, (result) => {
    const log = logs.has(result.id) && read(logSchema, logs.get(result.id));
    return log ? { ...result, log } : result;
  });
}

/**
 * All that the store holds, with whatever is still only in memory. It is `partial` when some of the
 * database could not be read.
 */
export async function readAll(store: Store): Promise<Contents & { partial: boolean }> {
  const { database, rounds } = store;
  const { failedReads } = database;
  const pace = new Pace();
  const saves: Save[] = [];
  for (const { id } of await rounds.paused()) {
    const save = await rounds.load(id);
    if (save) saves.push({ ...save, log: [...save.log] });
  }
  const results = await readResults(store, pace);
  const parts = await mapParts(async (_, part) => {
    const items = await pace.map(await part.readAll(store), (record) => read(part.schema, record));
    const sound = items.filter((item) => item !== null);
    return [...(await pace.index(sound, part.keyOf)).values()];
  });
  return { saves, results, ...parts, partial: database.failedReads > failedReads };
}

/** Adds results and their logs, and counts every total again. */
async function addResults(
  transaction: Transaction,
  ranking: Ranking,
  incoming: Finished[],
  pace: Pace,
) {
  const byId = await pace.part(0).index(await storedResults(transaction, ranking), ({ id }) => id);
  const added = await pace.part(0).map(incoming, (result) => {
    // Another tab may have finished the same round since the import was planned.
    const other = byId.get(result.id);
    const isTaken = other && other.finishedAt !== result.finishedAt;
    const kept = isTaken ? { ...result, id: endingId(result) } : result;
    byId.set(kept.id, kept);
    return kept;
  });

  // Plain requests: a promise for each of many thousand records costs more than storing it.
  // In key order, each page of the database is written once.
  const plain = unwrap(transaction);
  added.sort((a, b) => (a.id < b.id ? -1 : 1));
  await pace.rest();
  await pace.map(added, ({ log, ...result }) => {
    plain.objectStore('results').put(ranking.recordOf(result));
    if (log) plain.objectStore('logs').put(log, logKey(result));
  });
  await recount(transaction, ranking, [...byId.values()]);
  await recordAllContests(transaction, ranking, oldestFirst(added));
  await pruneLogs(transaction);
}

/** What an import takes away: paused rounds by their ids, and results. */
export interface Removals {
  rounds: readonly string[];
  results: readonly Result[];
}

/**
 * Adds records and settings, and removes what they replace, in one transaction. Resolves to the
 * rounds that are left sharing a place with an added one.
 */
export async function addAll(
  { database, outbox, ranking }: Store,
  added: Backup,
  removed: Removals,
  progress = new Pace(),
): Promise<Round[]> {
  await outbox.settled();
  return database.use((connection) =>
    transact(connection, async (transaction) => {
      const pace = paceIn(transaction, progress);
      for (const id of removed.rounds) await deleteRound(transaction, id);
      for (const result of removed.results) await removeResult(transaction, result);
      const paused: Save[] = [];
      for (const save of added.saves) {
        // A round whose id a result has taken meanwhile could never store a result of its own.
        if (await transaction.objectStore('results').getKey(save.round.id)) continue;
        putRound(transaction, save);
        paused.push(save);
      }
      putSettings(transaction, added.settings);
      for (const [index, [name, part]] of partList.entries()) {
        const step = pace.part(0, 0.2).part(index / partList.length, (index + 1) / partList.length);
        await step.map<unknown, unknown>(added[name], (item) => part.put(transaction, item));
      }
      if (added.results.length || added.deleted.length) {
        await addResults(transaction, ranking, added.results, pace.part(0.2, 0.95));
      }
      const rounds = await readRounds(transaction);
      return paused.flatMap(({ round }) => ranking.occupantOf(round, rounds) ?? []);
    }),
  );
}

/** Leaves the database as a first visit makes it. */
export async function eraseAll(store: Store): Promise<void> {
  await store.outbox.settled();
  await store.database.use((connection) =>
    transact(connection, async (transaction) => {
      await Promise.all(stores.map((name) => transaction.objectStore(name).clear()));
      putSettings(transaction, store.newSettings());
    }),
  );
  store.outbox.pending = [];
  store.rounds.forget();
  store.quarantine.recent.clear();
}
