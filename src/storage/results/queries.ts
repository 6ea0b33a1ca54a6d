// What only tickets, leaderboards and Progress ask of the results. These are functions and not
// methods of `Results`, so that they stay out of the first download.
import { stationOf } from '../../engine/origin.ts';
import { read } from '../../engine/parse.ts';
import type { Entry } from '../../engine/replay.ts';
import { startingWith } from '../database.ts';
import type { StoredResult } from '../layout.ts';
import { logSchema, type Result } from '../records.ts';
import type { Store } from '../store.ts';
import { logKey } from './logs.ts';
import { oldestFirst } from './order.ts';
import { compareKeys } from './ranking.ts';
import {
  counts,
  PAGE,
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

/** It reads a page at a time, since the whole of a long history would freeze the screen. */
export async function allResults({ results }: Store): Promise<Result[]> {
  const found = new Map<string, Result>();
  let page: StoredResult[] = [];
  do {
    const after = page.length ? IDBKeyRange.lowerBound(page.at(-1)!.id, true) : null;
    page = [];
    const sound = await results.select(
      async (db) => (page = await db.getAll('results', after, PAGE)),
      () => true,
    );
    for (const result of sound) found.set(result.id, result);
  } while (page.length === PAGE);
  return [...found.values()];
}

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
    ({ origin, ...one }) => one.game === game && stationOf(origin) === number,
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

/** All of a game's results, oldest first. */
export async function historyOf({ results }: Store, game: string) {
  const found = await results.select(
    (db) => db.getAllFromIndex('results', 'order', startingWith(game)),
    (result) => result.game === game,
  );
  return oldestFirst(found);
}

/** A game's latest results, oldest first. */
export async function latestResults({ results }: Store, game: string, amount: number) {
  const found = await results.select(
    async (db) => {
      const records: StoredResult[] = [];
      const index = db.transaction('results').store.index('order');
      for await (const { value } of index.iterate(startingWith(game), 'prev')) {
        if (records.push(value) === amount) break;
      }
      return records;
    },
    (result) => result.game === game,
  );
  return oldestFirst(found).slice(-amount);
}
