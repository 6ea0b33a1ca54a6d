// Reads the ratings. No read grows with the number of puzzles played.
import { read } from '../engine/parse.ts';
import { startingWith, type Connection } from './database.ts';
import type { Attempt } from './records.ts';
import { rated, ratedSchema, UNTRIED, type Rated, type Standing } from './results/ratings.ts';
import { recount } from './results/summaries.ts';
import type { Parts } from './rounds.ts';

type Query = (connection: Connection) => Promise<unknown[]>;

const latestOf =
  (game: string, amount: number): Query =>
  async (db) => {
    const ratings = db.transaction('ratings').store;
    const cursor = await ratings.openKeyCursor(startingWith(game), 'prev');
    const first = amount > 1 ? await cursor?.advance(amount - 1) : cursor;
    return ratings.getAll(first ? IDBKeyRange.bound(first.key, [game, []]) : startingWith(game));
  };

export class Attempts {
  #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async standing(game: string): Promise<Standing> {
    return (await this.latest(game, 1))[0] ?? UNTRIED;
  }

  /** Oldest first. */
  async latest(game: string, amount: number): Promise<Rated[]> {
    return (await this.#select(latestOf(game, amount), (one) => one.game === game)).slice(-amount);
  }

  /** Undefined for a result that was no first try. */
  async of({ id }: { id: string }): Promise<Rated | undefined> {
    const query: Query = (db) => db.getAllFromIndex('ratings', 'id', id);
    return (await this.#select(query, (one) => one.id === id))[0];
  }

  /** Oldest first. */
  ofTrip(trip: string): Promise<Rated[]> {
    const query: Query = (db) => db.getAllFromIndex('ratings', 'trip', startingWith(trip));
    return this.#select(query, (one) => one.trip === trip);
  }

  /** `matches` says of the attempts that are still waiting to be stored what `query` asks. */
  async #select(query: Query, matches: (attempt: Attempt) => boolean): Promise<Rated[]> {
    const stored = await this.#stored(query);
    const unsaved: Rated[] = [];
    for (const attempt of this.#parts.outbox.pending.flatMap((write) => write.attempt ?? [])) {
      const { game } = attempt;
      const before =
        unsaved.findLast((one) => one.game === game) ?? (await this.#stored(latestOf(game, 1)))[0];
      unsaved.push(rated(before ?? UNTRIED, attempt));
    }
    const isNew = ({ id }: Attempt) => !stored.some((one) => one.id === id);
    return [...stored, ...unsaved.filter(matches).filter(isNew)];
  }

  async #stored(query: Query): Promise<Rated[]> {
    const { database, outbox, quarantine, ranking } = this.#parts;
    await outbox.settled();
    const records = (await database.read(query)) ?? [];
    const sound = records.flatMap((record) => read(ratedSchema, record) ?? []);
    if (sound.length === records.length) return sound;

    quarantine.keep({ kind: 'tally' }, records, (transaction) => recount(transaction, ranking));
    await outbox.settled();
    return outbox.pending.length ? sound : this.#stored(query);
  }
}
