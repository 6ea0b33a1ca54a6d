import { read } from '../engine/parse.ts';
import type { Entry } from '../engine/replay.ts';
import type { Quarantine } from './damaged.ts';
import { startingWith, type Database } from './database.ts';
import type { Outbox, Write } from './outbox.ts';
import { entrySchema, LAST_TIME, roundSchema, type Round, type Save } from './records.ts';
import {
  beginWrite,
  deleteRound,
  endWrite,
  headerWrite,
  moveWrite,
  occupantOf,
} from './round-writes.ts';

/** A round could not begin, because another is paused in its place. */
export class PlaceTaken extends Error {
  readonly occupant: Round;

  constructor(occupant: Round) {
    super(occupant.id);
    this.occupant = occupant;
  }
}

/** The unfinished rounds. Reads come from the database, or from memory where it lags or fails. */
export class Rounds {
  #database: Database;
  #outbox: Outbox;
  #quarantine: Quarantine;
  #crowded: (round: Round) => void;
  /** The rounds that this page has played, and that have not ended. */
  #played = new Map<string, Save>();
  #tried = new Set<string>();
  #lastOpenedAt = 0;

  /** `crowded` is told of a round that has to share its place, since both have been played. */
  constructor(
    database: Database,
    outbox: Outbox,
    quarantine: Quarantine,
    crowded: (round: Round) => void,
  ) {
    this.#crowded = crowded;
    this.#database = database;
    this.#outbox = outbox;
    this.#quarantine = quarantine;
    database.oncreate = () => {
      const unsaved = outbox.pending.flatMap(({ save }) => save ?? []);
      for (const save of new Set([...this.#played.values(), ...unsaved]))
        outbox.sendFirst(beginWrite(save, () => true));
    };
  }

  /** Every unfinished round, the one opened last first. */
  async list(): Promise<Round[]> {
    await this.#outbox.settled();
    const stored = await this.#database.read((connection) => connection.getAll('rounds'));
    const rounds = new Map<string, Round>();
    for (const record of stored ?? []) {
      const round = read(roundSchema, record);
      if (round) rounds.set(round.id, round);
      else await this.#setAside(record);
    }
    for (const [id, save] of this.#played) {
      if (!stored || this.#unsaved(id)) rounds.set(id, save.round);
    }
    const list = [...rounds.values()]
      .filter(({ id }) => !this.#unsaved(id)?.ends)
      .sort((a, b) => b.openedAt - a.openedAt);
    this.#lastOpenedAt = list[0]?.openedAt ?? 0;
    return list;
  }

  /** A round with its log, or null when it has ended or is damaged. */
  async load(id: string): Promise<Save | null> {
    const length = this.#played.get(id)?.log.length;
    await this.#outbox.settled();
    const stored = await this.#readStored(id);
    const own = this.#played.get(id);
    if (!stored || this.#unsaved(id)) return own && !this.#outbox.isStale(own) ? own : null;
    // A move made while reading is missing from what was read.
    if (own && own.log.length !== length) return this.load(id);
    this.#played.delete(id);
    if (!stored.record) return null;

    const round = read(roundSchema, stored.record);
    const log = stored.moves.map((move, index) => move.index === index && read(entrySchema, move));
    if (round && log.every((entry) => !!entry)) {
      const save = { round, log };
      if (own) this.#played.set(id, save);
      return save;
    }
    await this.#setAside(stored.record);
    return null;
  }

  /**
   * Throws `PlaceTaken` if any tab has a round paused in this one's place. To replace a round, end it
   * first. While storage fails, the round begins in memory, and is stored later whatever it finds.
   */
  async begin(round: Round): Promise<Save> {
    const listed = occupantOf(round, await this.list());
    if (listed) throw new PlaceTaken(listed);

    const save: Save = { round: this.#asLatest(round), log: [] };
    // If the write lands only after play has begun, the round is kept even in a taken place.
    let inPlay = false;
    let occupant: Round | undefined;
    const storeAnyway = (other: Round) => {
      if (inPlay) this.#crowded(other);
      else occupant = other;
      return inPlay;
    };
    this.#send(save, beginWrite(save, storeAnyway));
    await this.#outbox.settled();
    inPlay = true;
    if (!occupant || !this.#outbox.isStale(save)) return save;
    this.#played.delete(round.id);
    throw new PlaceTaken(occupant);
  }

  /** Sends a round again that was carried across a reload. */
  resend(save: Save, writeOf: (crowded: (round: Round) => void) => Write): void {
    this.#send(save, writeOf(this.#crowded));
  }

  /** Marks a round as the one being played, with any change to its record. */
  open(save: Save, changes: Partial<Round>): void {
    save.round = this.#asLatest({ ...save.round, ...changes });
    this.#send(save, headerWrite(save));
  }

  append(save: Save, entry: Entry): void {
    save.log.push(entry);
    this.#send(save, moveWrite(save));
  }

  /** Ends a round. With `finish`, its result is stored in the same transaction. */
  end(save: Save, finish?: Pick<Write, 'result'> & { record: Parameters<typeof endWrite>[1] }) {
    this.#played.delete(save.round.id);
    this.#outbox.send({ ...endWrite(save, finish?.record), result: finish?.result });
  }

  /** Sets aside a round whose records are well formed, but which its game cannot replay. */
  async reject({ round }: Save): Promise<void> {
    this.#played.delete(round.id);
    await this.#setAside(round);
  }

  async wasTried(deal: string): Promise<boolean> {
    if (this.#tried.has(deal)) return true;
    return Boolean(await this.#database.read((connection) => connection.getKey('tried', deal)));
  }

  markTried(deal: string): void {
    this.#tried.add(deal);
    this.#outbox.send({
      apply: async (connection) => {
        await connection.put('tried', true, deal);
        this.#tried.delete(deal);
        return true;
      },
    });
  }

  /** The deals marked as tried that are not in the database yet. */
  get unsavedTries(): string[] {
    return [...this.#tried];
  }

  /** Drops what memory holds, after the database has been erased. */
  forget(): void {
    this.#played.clear();
    this.#tried.clear();
  }

  /** Dates a round after every other, even when the clock has been set back. */
  #asLatest(round: Round): Round {
    this.#lastOpenedAt = Math.min(Math.max(round.openedAt, this.#lastOpenedAt + 1), LAST_TIME);
    return { ...round, openedAt: this.#lastOpenedAt };
  }

  #send(save: Save, write: Write) {
    this.#played.set(save.round.id, save);
    this.#outbox.send(write);
  }

  /** The latest write of a round that has not landed. */
  #unsaved(id: string): Write | undefined {
    return this.#outbox.pending.findLast(({ save }) => save?.round.id === id);
  }

  #readStored(id: string) {
    return this.#database.read(async (connection) => {
      const transaction = connection.transaction(['rounds', 'moves']);
      const [record, moves] = await Promise.all([
        transaction.objectStore('rounds').get(id),
        transaction.objectStore('moves').getAll(startingWith(id)),
        transaction.done,
      ]);
      return { record, moves };
    });
  }

  async #setAside({ id, game }: Round) {
    const stored = await this.#readStored(id);
    if (!stored?.record) return;
    this.#quarantine.keep({ kind: 'round', game }, stored, (within) => deleteRound(within, id));
  }
}
