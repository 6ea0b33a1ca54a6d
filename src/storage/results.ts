import type { Scoring } from '../engine/mode.ts';
import type { Quarantine } from './damaged.ts';
import { startingWith, type Connection, type Database, type Schema } from './database.ts';
import type { Outbox } from './outbox.ts';
import { read } from '../engine/parse.ts';
import { resultSchema, type Result } from './records.ts';

type Stored = Schema['results']['value'];

/** Orders two lists of numbers by their first difference. */
export function compareKeys(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((part, index) => part !== b[index]);
  return at < 0 ? 0 : a[at]! - b[at]!;
}

/** Reads finished rounds, those that are still waiting to be stored included. */
export class Results {
  #database: Database;
  #outbox: Outbox;
  #quarantine: Quarantine;
  #scoringOf: (game: string) => Scoring | undefined;

  constructor(
    database: Database,
    outbox: Outbox,
    quarantine: Quarantine,
    scoringOf: (game: string) => Scoring | undefined,
  ) {
    this.#database = database;
    this.#outbox = outbox;
    this.#quarantine = quarantine;
    this.#scoringOf = scoringOf;
  }

  /** A record as a result, or null when it is damaged. A later version's game is let through. */
  parse(record: unknown): Result | null {
    const result = read(resultSchema, record);
    const facts = (result && this.#scoringOf(result.game)?.facts) ?? [];
    return result && facts.every((fact) => fact in result.facts) ? result : null;
  }

  /** A result's sort key on its leaderboard, or null when it is on none. */
  placeOf(result: Result): number[] | null {
    if (result.linked || result.players) return null;
    const key = this.#scoringOf(result.game)?.modeOf(result.variant).rank(result, result.activeMs);
    return key ? [Number(result.assisted), ...key, result.finishedAt] : null;
  }

  /** A result as it is stored: with the key that indexes it. */
  recordOf(result: Result): Stored {
    const place = this.placeOf(result);
    return place ? { ...result, rank: [result.game, result.variant, ...place] } : result;
  }

  /** The results that rank, best first. */
  ranked(results: readonly Result[]): Result[] {
    return results
      .flatMap((result) => {
        const place = this.placeOf(result);
        return place ? [{ result, place }] : [];
      })
      .sort((a, b) => compareKeys(a.place, b.place))
      .map(({ result }) => result);
  }

  /** The best results of a variant or, with none given, of whichever variant the index has first. */
  async top(game: string, variant: string | undefined, count: number): Promise<Result[]> {
    const prefix = variant ? [game, variant] : [game];
    const found = await this.#query(
      (connection) => connection.getAllFromIndex('results', 'rank', startingWith(...prefix), count),
      (result) => result.game === game && (!variant || result.variant === variant),
    );
    return this.ranked(found).slice(0, count);
  }

  /** The dailies of a date and of all later ones. */
  dailiesFrom(date: string): Promise<Result[]> {
    return this.#query(
      (connection) => connection.getAllFromIndex('results', 'daily', IDBKeyRange.lowerBound(date)),
      ({ daily }) => !!daily && daily.date >= date,
    );
  }

  all(): Promise<Result[]> {
    return this.#query(
      (connection) => connection.getAll('results'),
      () => true,
    );
  }

  async #query(
    select: (connection: Connection) => Promise<Stored[]>,
    matches: (result: Result) => boolean,
  ): Promise<Result[]> {
    await this.#outbox.settled();
    const found = new Map<string, Result>();
    const records = (await this.#database.read(select)) ?? [];
    for (const record of records) {
      const result = this.parse(record);
      if (result) found.set(result.id, result);
      else {
        this.#quarantine.keep({ kind: 'result', game: record.game }, record, (transaction) =>
          transaction.objectStore('results').delete(record.id),
        );
      }
    }
    if (found.size < records.length) {
      // Once the damaged ones are out of the way, others take their places.
      await this.#outbox.settled();
      if (!this.#outbox.pending.length) return this.#query(select, matches);
    }
    for (const { result } of this.#outbox.pending) if (result) found.set(result.id, result);
    return [...found.values()].filter(matches);
  }
}
