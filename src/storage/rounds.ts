import { read } from '../engine/parse.ts';
import type { Entry } from '../engine/replay.ts';
import { LAST_TIME } from '../engine/schema.ts';
import { now } from '../platform/clock.ts';
import type { Quarantine } from './damaged.ts';
import { startingWith, type Database, type Transaction } from './database.ts';
import { hasStoredMove, isPastKeeping, isPlayed, mayBeLook } from './looks.ts';
import type { Outbox, Write } from './outbox.ts';
import { entrySchema, roundSchema, type Attempt, type Round, type Save } from './records.ts';
import type { Ranking } from './results/ranking.ts';
import { recordForfeit } from './results/record.ts';
import { beginWrite, deleteRound, endWrite, headerWrite, moveWrite } from './round-writes.ts';

/** A round could not begin, because another is paused in its place. */
export class PlaceTaken extends Error {
  readonly occupant: Round;

  constructor(occupant: Round) {
    super(occupant.id);
    this.occupant = occupant;
  }
}

interface Ending extends Pick<Write, 'result' | 'attempt'> {
  record?: (transaction: Transaction) => Promise<void>;
}

export interface Parts {
  database: Database;
  outbox: Outbox;
  quarantine: Quarantine;
  ranking: Ranking;
}

/** The unfinished rounds. Reads come from the database, or from memory where it lags or fails. */
export class Rounds {
  #database: Database;
  #outbox: Outbox;
  #quarantine: Quarantine;
  #ranking: Ranking;
  #crowded: (round: Round) => void;
  /** The rounds that this page has played, and that have not ended. */
  #played = new Map<string, Save>();
  #tried = new Set<string>();
  #lastOpenedAt = 0;

  /** `crowded` is told of a round that has to share its place, since both have been played. */
  constructor({ database, outbox, quarantine, ranking }: Parts, crowded: (round: Round) => void) {
    this.#ranking = ranking;
    this.#crowded = crowded;
    this.#database = database;
    this.#outbox = outbox;
    this.#quarantine = quarantine;
    database.oncreate.add(() => {
      const unsaved = outbox.pending.flatMap(({ save }) => save ?? []);
      for (const save of new Set([...this.#played.values(), ...unsaved]))
        outbox.sendFirst(beginWrite(save, () => true));
    });
  }

  /** The rounds that the player has left unfinished, the one opened last first. */
  async paused(): Promise<Round[]> {
    const rounds = await this.list();
    const looks = await Promise.all(rounds.map((round) => this.isLook(round)));
    return rounds.filter((_, index) => !looks[index]);
  }

  async isLook(round: Round): Promise<boolean> {
    if (!mayBeLook(this.#ranking, round)) return false;
    if (isPlayed(this.#played.get(round.id)?.log ?? [])) return false;
    const played = await this.#database.read((connection) => hasStoredMove(connection, round.id));
    return !(played ?? !this.#played.has(round.id));
  }

  /** Ends the looks that nobody has come back to. */
  async dropOldLooks(): Promise<void> {
    for (const round of (await this.list()).filter(isPastKeeping)) {
      const save = (await this.isLook(round)) && (await this.load(round.id));
      if (save && !isPlayed(save.log)) this.end(save);
    }
  }

  /** As `paused`, with the looks. */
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

  /** A round with its log as far as that is whole, or null when it has ended or is damaged. */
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
    if (!round) {
      await this.#setAside(stored.record);
      return null;
    }
    const save: Save = { round, log: [] };
    for (const [index, move] of stored.moves.entries()) {
      const entry = move.index === index && read(entrySchema, move);
      if (!entry) break;
      save.log.push(entry);
    }
    if (own) this.#played.set(id, save);
    if (save.log.length < stored.moves.length) await this.cutLog(save, save.log.length);
    return save;
  }

  /**
   * Throws `PlaceTaken` if a round is paused in this one's place. To replace a round, end it first.
   * It does not wait for its write. If another tab takes the place before that lands, this round
   * goes stale, unless it has been played by then: in that case both are kept.
   */
  async begin(round: Round): Promise<Save> {
    const listed = this.#ranking.occupantOf(round, await this.list());
    if (listed) throw new PlaceTaken(listed);

    const save: Save = { round: this.#asLatest(round), log: [] };
    const mayBegin = (stored: Round[]) => {
      const occupant = this.#ranking.occupantOf(round, stored);
      if (occupant && save.log.length) this.#crowded(occupant);
      return !occupant || save.log.length > 0;
    };
    this.#send(save, beginWrite(save, mayBegin));
    return save;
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

  /** Ends a round, and records its ending in the same transaction. Left out, it has been given up. */
  end(save: Save, { record, ...shown }: Ending = this.#givenUp(save)) {
    this.#played.delete(save.round.id);
    this.#outbox.send({ ...endWrite(save, record), ...shown });
  }

  /** Makes a round assisted, since its deal has been played elsewhere. */
  markRepeat(save: Save): void {
    save.round = { ...save.round, repeat: true };
    this.#send(save, { ...headerWrite(save), save });
  }

  /** Sets aside a round whose records are well formed, but which its game cannot replay. */
  async reject({ round }: Save): Promise<void> {
    this.#played.delete(round.id);
    await this.#setAside(round);
  }

  /** Keeps the first entries of a log, and sets the whole round aside as it was. */
  async cutLog({ round: { id, game }, log }: Save, length: number): Promise<void> {
    log.length = length;
    const stored = await this.#readStored(id);
    if (!stored?.record) return;
    const rest = stored.moves.slice(length);
    this.#quarantine.keep({ kind: 'moves', game }, stored, (within) =>
      Promise.all(rest.map(({ index }) => within.objectStore('moves').delete([id, index]))),
    );
    await this.#outbox.settled();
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

  /** A rated round that is given up after a move scores no stars. */
  #givenUp({ round: { id, game, origin }, log }: Save): Ending {
    const trial = this.#ranking.policyOf(origin).trial?.(origin);
    if (!trial || !isPlayed(log)) return {};
    const [{ at, zone }, ms] = [now(), log.at(-1)!.activeMs];
    const attempt: Attempt = { id, game, finishedAt: at, zone, order: at, ...trial, stars: 0, ms };
    return { attempt, record: (transaction) => recordForfeit(transaction, attempt) };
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
