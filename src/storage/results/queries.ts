// What only tickets, leaderboards and Progress ask of the results. These are functions and not
// methods of `Results`, so that they stay out of the first download.
import { personOf } from '../../engine/names.ts';
import { read } from '../../engine/parse.ts';
import type { Entry } from '../../engine/replay.ts';
import { startingWith, transact, type StoredResult } from '../database.ts';
import { logSchema, type Result, type Score } from '../records.ts';
import type { Store } from '../store.ts';
import { logKey } from './logs.ts';
import { compareKeys, oldestFirst } from './ranking.ts';
import {
  count,
  counts,
  recount,
  summarise,
  tallies,
  type Summary,
  type Tally,
} from './summaries.ts';

/** A mode's results by their figure, lowest first, and how many had none: its losses. */
export interface Spread {
  figures: { figure: number; count: number }[];
  unranked: number;
}

const sum = (rows: readonly { count: number }[]) =>
  rows.reduce((total, row) => total + row.count, 0);

/** The writes of finished rounds that the database does not have yet. */
const unsavedEndings = ({ outbox }: Store) =>
  outbox.pending.flatMap(({ ends, save, result }) =>
    ends && save && result ? { save, result } : [],
  );

export const allResults = ({ results }: Store): Promise<Result[]> =>
  results.select(
    (db) => db.getAll('results'),
    () => true,
  );

/** Null where the log is no longer kept, or never was. */
export async function logOf(store: Store, result: Result): Promise<Entry[] | null> {
  await store.outbox.settled();
  const unsaved = unsavedEndings(store).find((ending) => ending.result.id === result.id);
  if (unsaved) return unsaved.save.log;
  return read(logSchema, await store.database.read((db) => db.get('logs', logKey(result))));
}

export async function bestsOf({ results, ranking }: Store, game: string, variant: string) {
  const best = async (assisted: boolean) => {
    const range = startingWith(game, variant, Number(assisted));
    const found = await results.select(
      (db) => db.getAllFromIndex('results', 'rank', range, 1),
      (one) => one.game === game && one.variant === variant && one.assisted === assisted,
    );
    return ranking.ranked(found)[0] ?? null;
  };
  const [unassisted, assisted] = await Promise.all([best(false), best(true)]);
  return { unassisted, assisted };
}

/** A station's best results, best first. */
export async function bestOfStation(
  { results, ranking }: Store,
  game: string,
  number: number,
  amount: number,
) {
  const found = await results.select(
    (db) => db.getAllFromIndex('results', 'station', startingWith(game, number), amount),
    ({ origin, ...one }) =>
      one.game === game && origin.kind === 'station' && origin.number === number,
  );
  return ranking.byStation(found).slice(0, amount);
}

/** A game's rows of a summary, or one mode's. A damaged row has everything counted again. */
async function rowsOf<Row>(store: Store, summary: Summary<Row>, ...prefix: string[]) {
  const { database, outbox, quarantine, ranking } = store;
  await outbox.settled();
  const stored =
    (await database.read((db) => db.getAll(summary.store, startingWith(...prefix)))) ?? [];
  const sound = stored.flatMap((record) => read(summary.schema, record) ?? []);

  const unsaved = unsavedEndings(store).map(({ result }) => result);
  let rows = summarise(summary, ranking, unsaved, sound);
  if (sound.length < stored.length) {
    quarantine.keep({ kind: 'tally', game: prefix[0] }, stored, (transaction) =>
      recount(transaction, ranking),
    );
    rows = summarise(summary, ranking, await allResults(store));
  }
  return rows.filter((row) => prefix.every((part, at) => summary.keyOf(row)[at] === part));
}

/** A result's rank, from 1, and how many of its mode's results rank. Null where it does not. */
export async function standingOf(store: Store, result: Result) {
  const { database, ranking } = store;
  const { game, variant } = result;
  const key = ranking.keyOf(result);
  if (!key) return null;
  const rows = (await rowsOf(store, counts, game, variant)).filter(({ band }) => band.length);
  // Only the results of its own band have to be counted one by one.
  const band = key.slice(0, 2);
  const range = IDBKeyRange.bound([game, variant, ...band], [game, variant, ...key], false, true);
  const stored = (await database.read((db) => db.countFromIndex('results', 'rank', range))) ?? 0;
  const unsaved = unsavedEndings(store).filter((ending) => {
    const { rank } = ranking.recordOf(ending.result);
    return rank && range.includes(rank);
  });
  const better = sum(rows.filter((row) => compareKeys(band, row.band) > 0));
  return { rank: better + stored + unsaved.length + 1, of: sum(rows) };
}

export async function spreadOf(store: Store, game: string, variant: string): Promise<Spread> {
  const figures = new Map<number, number>();
  let unranked = 0;
  for (const row of await rowsOf(store, counts, game, variant)) {
    const [, , figure] = row.band;
    if (figure === undefined) unranked += row.count;
    else figures.set(figure, (figures.get(figure) ?? 0) + row.count);
  }
  return {
    figures: [...figures].sort(([a], [b]) => a - b).map(([figure, count]) => ({ figure, count })),
    unranked,
  };
}

/** A game's tallies, the most played first. */
export async function talliesOf(store: Store, game: string): Promise<Tally[]> {
  const rows = await rowsOf(store, tallies, game);
  return rows.sort((a, b) => tallies.total(b) - tallies.total(a));
}

/** The results that have a challenge from this sender. */
export function challengedBy({ results }: Store, sender: string): Promise<Result[]> {
  const isFrom = ({ name }: Score) => personOf(name) === personOf(sender);
  return results.select(
    (db) => db.getAllFromIndex('results', 'challenged'),
    ({ challenges }) => challenges.some(isFrom),
  );
}

/** A game's results that were finished at a time or after it, oldest first. */
export async function resultsSince({ results }: Store, game: string, time: number) {
  const found = await results.select(
    (db) => db.getAllFromIndex('results', 'time', IDBKeyRange.bound([game, time], [game, []])),
    (result) => result.game === game && result.finishedAt >= time,
  );
  return oldestFirst(found);
}

/** A game's latest results, oldest first. */
export async function latestResults({ results }: Store, game: string, amount: number) {
  const found = await results.select(
    async (db) => {
      const records: StoredResult[] = [];
      const index = db.transaction('results').store.index('time');
      for await (const { value } of index.iterate(startingWith(game), 'prev')) {
        if (records.push(value) === amount) break;
      }
      return records;
    },
    (result) => result.game === game,
  );
  return oldestFirst(found).slice(-amount);
}

/** Rejects when the database cannot be written. */
export async function deleteResult({ outbox, database, ranking }: Store, result: Result) {
  await outbox.settled();
  if (outbox.pending.some((write) => write.result?.id === result.id)) {
    throw new Error('The result has not been stored yet.');
  }
  await database.use((connection) =>
    transact(connection, async (transaction) => {
      const results = transaction.objectStore('results');
      if (!(await results.getKey(result.id))) return;
      await results.delete(result.id);
      await transaction.objectStore('logs').delete(logKey(result));
      await count(transaction, ranking, result, -1);
    }),
  );
}
