// What there is to know about a ride beyond its results: the stops skipped, and friends' tickets.
import { personOf } from '../engine/names.ts';
import { read } from '../engine/parse.ts';
import type { Quarantine } from './damaged.ts';
import { transact, type Database, type Transaction } from './database.ts';
import type { Outbox } from './outbox.ts';
import { rideNoteSchema, type RideNote, type Rival } from './records.ts';

const blank = (date: string): RideNote => ({ date, skipped: [], rivals: [] });

/** A stop that was played counts for more than one that was not, even with no star. */
const reachOf = ({ stars }: Rival) => stars.reduce<number>((sum, stop) => sum + (stop ?? -1), 0);

/** Both notes as one. A friend who sends a ride again is there once, last, with the fuller ticket. */
export function mergeNotes(note: RideNote, more: RideNote): RideNote {
  const rivals = new Map<string, Rival>();
  for (const rival of [...note.rivals, ...more.rivals]) {
    const who = JSON.stringify(personOf(rival.name) || rival.stars);
    const known = rivals.get(who);
    rivals.delete(who);
    rivals.set(who, known && reachOf(known) > reachOf(rival) ? known : rival);
  }
  const skipped = [...new Set([...note.skipped, ...more.skipped])];
  return { date: note.date, skipped, rivals: [...rivals.values()] };
}

/** Merges a note into the stored one. */
export async function putNote(transaction: Transaction, note: RideNote) {
  const store = transaction.objectStore('rides');
  const stored = read(rideNoteSchema, await store.get(note.date));
  await store.put(mergeNotes(stored ?? blank(note.date), note));
}

export class Rides {
  #database: Database;
  #outbox: Outbox;
  #quarantine: Quarantine;

  constructor(database: Database, outbox: Outbox, quarantine: Quarantine) {
    this.#quarantine = quarantine;
    this.#database = database;
    this.#outbox = outbox;
  }

  async get(date: string): Promise<RideNote> {
    return (await this.list(date))[0] ?? blank(date);
  }

  /** Every note, or one date's. */
  async list(date?: string): Promise<RideNote[]> {
    await this.#outbox.settled();
    const stored = (await this.#database.read((db) => db.getAll('rides', date))) ?? [];
    const notes = new Map<string, RideNote>();
    for (const record of [...stored, ...this.#outbox.pending.map(({ note }) => note)]) {
      const note = read(rideNoteSchema, record);
      if (!note && record) {
        this.#quarantine.keep({ kind: 'result' }, record, (within) =>
          within.objectStore('rides').delete(record.date),
        );
      }
      if (!note || (date && note.date !== date)) continue;
      notes.set(note.date, mergeNotes(notes.get(note.date) ?? blank(note.date), note));
    }
    return [...notes.values()];
  }

  skip(date: string, game: string): void {
    this.add({ ...blank(date), skipped: [game] });
  }

  addRival(date: string, rival: Rival): void {
    this.add({ ...blank(date), rivals: [rival] });
  }

  add(note: RideNote): void {
    this.#outbox.send({
      note,
      apply: (connection) =>
        transact(connection, (transaction) => putNote(transaction, note)).then(() => true),
    });
  }
}
