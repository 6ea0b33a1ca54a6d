// What there is to know about a ride beyond its results: the stops skipped, and friends' tickets.
import { read } from '../engine/parse.ts';
import { friendIdOf } from '../engine/rider.ts';
import type { Quarantine } from './damaged.ts';
import { transact, type Database, type Transaction } from './database.ts';
import type { Outbox } from './outbox.ts';
import { rideNoteSchema, type RideNote, type Rival } from './records.ts';

const blank = (date: string): RideNote => ({ date, skipped: [], rivals: [] });

/** A stop that was played counts for more than one that was not, even with no star. */
const reachOf = ({ stars }: Rival) => stars.reduce<number>((sum, stop) => sum + (stop ?? -1), 0);

/** Whether one ticket is the other, or the other with more stops played. */
const growsFrom = (later: Rival, earlier: Rival) =>
  earlier.stars.every((stars, stop) => stars === null || stars === later.stars[stop]);

/** Senders with neither an id nor a name can be told apart only by their stars. */
function isSameSender(one: Rival, other: Rival): boolean {
  const id = friendIdOf(one);
  if (id !== friendIdOf(other)) return false;
  return id !== null || growsFrom(one, other) || growsFrom(other, one);
}

/** Both notes as one. A friend who sends a ride again is there once, last, with the fuller ticket. */
export function mergeNotes(note: RideNote, more: RideNote): RideNote {
  let rivals: Rival[] = [];
  for (const rival of [...note.rivals, ...more.rivals]) {
    const known = rivals.find((other) => isSameSender(other, rival));
    const fuller = known && reachOf(known) > reachOf(rival) ? known : rival;
    rivals = [...rivals.filter((other) => other !== known), fuller];
  }
  const skipped = [...new Set([...note.skipped, ...more.skipped])];
  return { date: note.date, skipped, rivals };
}

/** Whether a note tells the device anything that its own does not. */
export function addsTo(own: RideNote, note: RideNote): boolean {
  const contents = ({ skipped, rivals }: RideNote) =>
    String(
      [...skipped, ...rivals.map((one) => JSON.stringify([friendIdOf(one), one.stars]))].sort(),
    );
  return contents(mergeNotes(note, own)) !== contents(own);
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
        this.#quarantine.keep({ kind: 'ride' }, record, (within) =>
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
