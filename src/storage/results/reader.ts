import { read } from '../../engine/parse.ts';
import type { Quarantine } from '../damaged.ts';
import { startingWith, type Connection, type Database, type StoredResult } from '../database.ts';
import type { Outbox } from '../outbox.ts';
import type { Result } from '../records.ts';
import type { Ranking } from './ranking.ts';
import { recount, summarise, type Summary } from './summaries.ts';

export interface ReaderParts {
  database: Database;
  outbox: Outbox;
  quarantine: Quarantine;
  ranking: Ranking;
}

/**
 * What every read of results shares. It waits for earlier writes, sets damaged records aside, and
 * includes the results that are still waiting to be stored.
 */
export class Reader {
  #parts: ReaderParts;

  constructor(parts: ReaderParts) {
    this.#parts = parts;
  }

  /** The finished rounds that the database does not have yet. */
  get unsaved(): Result[] {
    return this.#parts.outbox.pending.flatMap(({ ends, result }) => (ends && result) || []);
  }

  /** `select` reads from the database, and `matches` says the same of a result in memory. */
  async results(
    select: (connection: Connection) => Promise<StoredResult[]>,
    matches: (result: Result) => boolean,
  ): Promise<Result[]> {
    const { database, outbox, ranking } = this.#parts;
    await outbox.settled();
    const found = new Map<string, Result>();
    const damaged: StoredResult[] = [];
    for (const record of (await database.read(select)) ?? []) {
      const result = ranking.parse(record);
      if (result) found.set(result.id, result);
      else damaged.push(record);
    }
    if (damaged.length) {
      this.#setAside(damaged);
      // Once the damaged ones are out of the way, others take their places.
      await outbox.settled();
      if (!outbox.pending.length) return this.results(select, matches);
    }
    for (const { result } of outbox.pending) if (result) found.set(result.id, result);
    return [...found.values()].filter(matches);
  }

  /** A game's rows of a summary, or one mode's. A damaged row has everything counted again. */
  async rows<Row>(summary: Summary<Row>, ...prefix: [game: string, variant?: string]) {
    const { database, outbox, quarantine, ranking } = this.#parts;
    await outbox.settled();
    const range = startingWith(...(prefix as string[]));
    const stored = (await database.read((db) => db.getAll(summary.store, range))) ?? [];
    const sound = stored.flatMap((record) => read(summary.schema, record) ?? []);

    let rows = summarise(summary, ranking, this.unsaved, sound);
    if (sound.length < stored.length) {
      quarantine.keep({ kind: 'tally', game: prefix[0] }, stored, (transaction) =>
        recount(transaction, ranking),
      );
      const all = await this.results(
        (db) => db.getAll('results'),
        () => true,
      );
      rows = summarise(summary, ranking, all);
    }
    return rows.filter((row) => prefix.every((part, at) => summary.keyOf(row)[at] === part));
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
}
