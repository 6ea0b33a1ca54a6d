import { placeOf, type Placed } from '../../engine/origin.ts';
import { read } from '../../engine/parse.ts';
import type { Entry } from '../../engine/replay.ts';
import { personOf, withChallenges } from '../challenges.ts';
import { startingWith, transact, type Connection, type StoredResult } from '../database.ts';
import { logSchema, type Result, type Save, type Score } from '../records.ts';
import { allChallenges } from '../round-writes.ts';
import type { Rounds } from '../rounds.ts';
import { logKey, pruneLogs } from './logs.ts';
import { compareKeys } from './ranking.ts';
import { Reader, type ReaderParts } from './reader.ts';
import { count, counts, tallies, type Tally } from './summaries.ts';

type Parts = ReaderParts & { rounds: Rounds };

/** A mode's results by their figure, lowest first, and how many had none: its losses. */
export interface Spread {
  figures: { figure: number; count: number }[];
  unranked: number;
}

const oldestFirst = (results: Result[]) => results.sort((a, b) => a.finishedAt - b.finishedAt);

const sum = (rows: readonly { count: number }[]) =>
  rows.reduce((total, row) => total + row.count, 0);

/** The finished rounds. Every read but `all` goes by an index or a running total. */
export class Results {
  #parts: Parts;
  #reader: Reader;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#reader = new Reader(parts);
  }

  /** Stores a result and its log, and ends its round, in one transaction. */
  finish(save: Save, result: Result): void {
    const { rounds, ranking } = this.#parts;
    rounds.end(save, {
      result,
      async record(transaction) {
        const results = transaction.objectStore('results');
        // Another tab has finished the same round, or this write has landed before.
        if (await results.getKey(result.id)) return;
        const challenges = await allChallenges(transaction, result);
        await results.add(ranking.recordOf({ ...result, challenges }));
        await transaction.objectStore('logs').put(save.log, logKey(result));
        await count(transaction, ranking, result, 1);
        await pruneLogs(transaction, result.id);
      },
    });
  }

  rename(result: Result, name: string): void {
    this.#change(result, () => ({ name }));
  }

  addChallenges(result: Result, scores: readonly Score[]): void {
    this.#change(result, ({ challenges }) => ({ challenges: withChallenges(challenges, scores) }));
  }

  /** Rejects when the database cannot be written. */
  async delete(result: Result): Promise<void> {
    const { outbox, database, ranking } = this.#parts;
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

  async get(id: string): Promise<Result | null> {
    const [found] = await this.#reader.results(
      (db) => db.getAll('results', id),
      (result) => result.id === id,
    );
    return found ?? null;
  }

  /** Null where the log is no longer kept, or never was. */
  async logOf(result: Result): Promise<Entry[] | null> {
    const { outbox, database } = this.#parts;
    await outbox.settled();
    const unsaved = outbox.pending.find((write) => write.ends && write.result?.id === result.id);
    if (unsaved?.save) return unsaved.save.log;
    return read(logSchema, await database.read((db) => db.get('logs', logKey(result))));
  }

  /** The first result at a place whose route leads to its ticket: a daily's date, a link's deal. */
  firstAt(placed: Placed): Promise<Result | null> {
    const place = placeOf(placed);
    return this.#first('place', place, (result) => placeOf(result) === place);
  }

  /** The first result on a deal, whatever its origin. */
  firstOfDeal(dealKey: string): Promise<Result | null> {
    return this.#first('deal', dealKey, (result) => result.dealKey === dealKey);
  }

  /** The best results of a variant or, with none given, of whichever variant the index has first. */
  async top(game: string, variant: string | undefined, places: number): Promise<Result[]> {
    const range = variant ? startingWith(game, variant) : startingWith(game);
    const found = await this.#reader.results(
      (db) => db.getAllFromIndex('results', 'rank', range, places),
      (result) => result.game === game && (!variant || result.variant === variant),
    );
    return this.#parts.ranking.ranked(found).slice(0, places);
  }

  async bests(game: string, variant: string) {
    const best = async (assisted: boolean) => {
      const range = startingWith(game, variant, Number(assisted));
      const found = await this.#reader.results(
        (db) => db.getAllFromIndex('results', 'rank', range, 1),
        (result) =>
          result.game === game && result.variant === variant && result.assisted === assisted,
      );
      return this.#parts.ranking.ranked(found)[0] ?? null;
    };
    const [unassisted, assisted] = await Promise.all([best(false), best(true)]);
    return { unassisted, assisted };
  }

  /** A result's rank, from 1, and how many of its mode's results rank. Null where it does not. */
  async standing(result: Result): Promise<{ rank: number; of: number } | null> {
    const { database, ranking } = this.#parts;
    const { game, variant } = result;
    const key = ranking.keyOf(result);
    if (!key) return null;
    const rows = (await this.#reader.rows(counts, game, variant)).filter(({ band }) => band.length);
    // Only the results of its own band have to be counted one by one.
    const band = key.slice(0, 2);
    const range = IDBKeyRange.bound([game, variant, ...band], [game, variant, ...key], false, true);
    const stored = (await database.read((db) => db.countFromIndex('results', 'rank', range))) ?? 0;
    const unsaved = this.#reader.unsaved.filter((other) => {
      const rank = ranking.recordOf(other).rank;
      return rank && range.includes(rank);
    });
    const better = sum(rows.filter((row) => compareKeys(band, row.band) > 0));
    return { rank: better + stored + unsaved.length + 1, of: sum(rows) };
  }

  async spread(game: string, variant: string): Promise<Spread> {
    const figures = new Map<number, number>();
    let unranked = 0;
    for (const row of await this.#reader.rows(counts, game, variant)) {
      const [, , figure] = row.band;
      if (figure === undefined) unranked += row.count;
      else figures.set(figure, (figures.get(figure) ?? 0) + row.count);
    }
    return {
      figures: [...figures].sort(([a], [b]) => a - b).map(([figure, count]) => ({ figure, count })),
      unranked,
    };
  }

  /** By number: the best result of each station that has been finished. Most stars come first. */
  async stations(game: string): Promise<Map<number, Result>> {
    const found = await this.#reader.results(
      (db) => bestOfEachStation(db, game),
      (result) => result.game === game,
    );
    const best = new Map<number, Result>();
    for (const result of this.#parts.ranking.byStation(found)) {
      const { origin } = result;
      if (origin.kind === 'station' && !best.has(origin.number)) best.set(origin.number, result);
    }
    return best;
  }

  /** The results that have a challenge, from this sender if one is named, oldest first. */
  challenged(sender?: string): Promise<Result[]> {
    const isFrom = ({ name }: Score) => sender === undefined || personOf(name) === personOf(sender);
    return this.#reader.results(
      (db) => db.getAllFromIndex('results', 'challenged'),
      ({ challenges }) => challenges.some(isFrom),
    );
  }

  /** A game's tallies, the most played first. */
  async tallies(game: string): Promise<Tally[]> {
    const rows = await this.#reader.rows(tallies, game);
    return rows.sort((a, b) => tallies.total(b) - tallies.total(a));
  }

  /** The results of the dailies from one date on, up to and including `last` if that is given. */
  dailiesFrom(first: string, last = '9999'): Promise<Result[]> {
    return this.#reader.results(
      (db) => db.getAllFromIndex('results', 'date', IDBKeyRange.bound(first, last)),
      ({ origin }) => 'date' in origin && origin.date >= first && origin.date <= last,
    );
  }

  /** A game's results that were finished at a time or after it, oldest first. */
  async since(game: string, time: number): Promise<Result[]> {
    const found = await this.#reader.results(
      (db) => db.getAllFromIndex('results', 'time', IDBKeyRange.bound([game, time], [game, []])),
      (result) => result.game === game && result.finishedAt >= time,
    );
    return oldestFirst(found);
  }

  /** A game's latest results, oldest first. */
  async latest(game: string, amount: number): Promise<Result[]> {
    const found = await this.#reader.results(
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

  all(): Promise<Result[]> {
    return this.#reader.results(
      (db) => db.getAll('results'),
      () => true,
    );
  }

  async #first(index: 'place' | 'deal', key: string, matches: (result: Result) => boolean) {
    const found = await this.#reader.results(
      (db) => db.getAllFromIndex('results', index, startingWith(key), 1),
      matches,
    );
    return oldestFirst(found)[0] ?? null;
  }

  /** Changes fields that no running total depends on. A deleted result stays deleted. */
  #change(result: Result, changes: (current: Result) => Partial<Result>) {
    const { outbox, ranking } = this.#parts;
    const known = outbox.pending.findLast((write) => write.result?.id === result.id)?.result;
    const changed = (current: Result) => ({ ...current, ...changes(current) });
    outbox.send({
      result: changed(known ?? result),
      apply: (connection) =>
        transact(connection, async (transaction) => {
          const results = transaction.objectStore('results');
          const stored = ranking.parse(await results.get(result.id));
          if (stored) await results.put(ranking.recordOf(changed(stored)));
          return true;
        }),
    });
  }
}

/** It skips from each station's best to the next station, however often each was played. */
async function bestOfEachStation(db: Connection, game: string): Promise<StoredResult[]> {
  const records: StoredResult[] = [];
  const index = db.transaction('results').store.index('station');
  for await (const cursor of index.iterate(startingWith(game))) {
    records.push(cursor.value);
    cursor.continue([game, cursor.key[1]!, []]);
  }
  return records;
}
