import { dateOf } from '../../engine/calendar.ts';
import { isDated, stationOf } from '../../engine/origin.ts';
import { withChallenges } from '../challenges.ts';
import { startingWith, transact, type Connection } from '../database.ts';
import { recordContests } from '../friends/contests.ts';
import type { StoredResult } from '../layout.ts';
import type { Result, Score } from '../records.ts';
import type { Parts } from '../rounds.ts';
import { playOfResult } from './days.ts';
import { oldestFirst } from './order.ts';
import { recount } from './summaries.ts';

/** The finished rounds, as Home and a board need them. `queries.ts` has the rest. */
export class Results {
  #parts: Parts;
  #highestOrder = -1;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** An order after that of every result that this page has seen. Storing it can only raise it. */
  nextOrder(finishedAt: number): number {
    return (this.#highestOrder = Math.max(finishedAt, this.#highestOrder + 1));
  }

  rename(result: Result, name: string): void {
    this.#change(result, () => ({ name }));
  }

  addChallenges(result: Result, scores: readonly Score[]): void {
    this.#change(result, ({ challenges }) => ({ challenges: withChallenges(challenges, scores) }));
  }

  markSent(result: Result, sentAt: number): void {
    this.#change(result, () => ({ sentAt }));
  }

  async get(id: string): Promise<Result | null> {
    const [found] = await this.select(
      (db) => db.getAll('results', id),
      (result) => result.id === id,
    );
    return found ?? null;
  }

  /** The first result at a place whose route leads to its ticket, such as a daily's date. */
  async firstAt(place: string): Promise<Result | null> {
    const found = await this.select(
      (db) => db.getAllFromIndex('results', 'place', startingWith(place), 1),
      (result) => this.#parts.ranking.placeOf(result) === place,
    );
    return oldestFirst(found)[0] ?? null;
  }

  /** Every result on a deal, whatever its origin, oldest first. */
  async ofDeal(dealKey: string): Promise<Result[]> {
    const tries = await this.select(
      (db) => db.getAllFromIndex('results', 'deal', startingWith(dealKey)),
      (result) => result.dealKey === dealKey,
    );
    return oldestFirst(tries);
  }

  /** Every result at a station, oldest first. */
  async atStation(game: string, number: number): Promise<Result[]> {
    const tries = await this.select(
      (db) => db.getAllFromIndex('results', 'station', startingWith(game, number)),
      (result) => result.game === game && stationOf(result.origin) === number,
    );
    return oldestFirst(tries);
  }

  async wasWon(dealKey: string): Promise<boolean> {
    return (await this.ofDeal(dealKey)).some(({ verdict }) => verdict === 'won');
  }

  /** The best results of a variant or, with none given, of whichever variant the index has first. */
  async top(game: string, variant: string | undefined, places: number): Promise<Result[]> {
    const range = variant ? startingWith(game, variant) : startingWith(game);
    const found = await this.select(
      (db) => db.getAllFromIndex('results', 'rank', range, places),
      (result) => result.game === game && (!variant || result.variant === variant),
    );
    return this.#parts.ranking.ranked(found).slice(0, places);
  }

  /** By number: the best result of each station that has been finished. Most stars come first. */
  async stations(game: string): Promise<Map<number, Result>> {
    const found = await this.select(
      (db) => bestOfEachStation(db, game),
      (result) => result.game === game,
    );
    const best = new Map<number, Result>();
    for (const result of this.#parts.ranking.byStation(found)) {
      const station = stationOf(result.origin)!;
      if (!best.has(station)) best.set(station, result);
    }
    return best;
  }

  /** The results of the dailies and stops from one date on, up to and including `last`. */
  ofDates(first: string, last = '9999'): Promise<Result[]> {
    return this.select(
      (db) => db.getAllFromIndex('results', 'date', IDBKeyRange.bound(first, last)),
      ({ origin }) => isDated(origin) && origin.date >= first && origin.date <= last,
    );
  }

  /** The results that count in the streak for one date or a later one, up to and including `last`. */
  countingFor(first: string, last = '9999'): Promise<Result[]> {
    const isWithin = (date: string) => date >= first && date <= last;
    return this.select(
      (db) => db.getAllFromIndex('results', 'day', IDBKeyRange.bound(first, last)),
      (result) => isWithin(dateOf(playOfResult(result))),
    );
  }

  /**
   * What every read shares. It waits for earlier writes, sets damaged records aside, and includes
   * the results that are still waiting to be stored: `matches` says of those what `query` asks.
   */
  async select(
    query: (connection: Connection) => Promise<StoredResult[]>,
    matches: (result: Result) => boolean,
  ): Promise<Result[]> {
    const { database, outbox, ranking } = this.#parts;
    await outbox.settled();
    const found = new Map<string, Result>();
    const damaged: StoredResult[] = [];
    for (const record of (await database.read(query)) ?? []) {
      const result = ranking.parse(record);
      if (result) found.set(result.id, result);
      else damaged.push(record);
      this.#highestOrder = Math.max(this.#highestOrder, result?.order ?? 0);
    }
    if (damaged.length) {
      this.#setAside(damaged);
      // Once the damaged ones are out of the way, others take their places.
      await outbox.settled();
      if (!outbox.pending.length) return this.select(query, matches);
    }
    for (const { result } of outbox.pending) if (result) found.set(result.id, result);
    return [...found.values()].filter(matches);
  }

  #setAside(records: StoredResult[]) {
    const { quarantine, ranking } = this.#parts;
    for (const record of records) {
      quarantine.keep({ kind: 'result', game: record.game }, record, async (transaction) => {
        await transaction.objectStore('results').delete(record.id);
        // There is no telling what a damaged result was counted as.
        if (record === records.at(-1)) await recount(transaction, ranking);
      });
    }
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
          if (!stored) return true;
          await results.put(ranking.recordOf(changed(stored)));
          await recordContests(transaction, ranking, changed(stored));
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
