import { problemOf, type Connection, type Database, type Problem } from './database.ts';
import type { Attempt, Friend, Meeting, Result, RideNote, Save } from './records.ts';
import type { Settings } from './settings.ts';

const RETRY_MS = 2000;

/** One change to the database. */
export interface Write {
  /** The copy of the round that it belongs to. A round's writes land in order or not at all. */
  save?: Save;
  /** Set when it stores that round for the first time. */
  begins?: boolean;
  /** Set when it ends that round. */
  ends?: boolean;
  /** The result that it stores, which reads must see in the meantime. */
  result?: Result;
  /** The try that it adds to a rating, which reads must see too. */
  attempt?: Attempt;
  /** What it adds to a ride's note, which reads must see too. */
  note?: RideNote;
  /** What it changes of a friend, which reads must see too. */
  friend?: Friend;
  /** The meeting that it adds, which a backup must hold. */
  meeting?: Meeting;
  /** The settings that it changes, which reads must see as well. */
  settings?: Partial<Settings>;
  /** Resolves to false when another tab got there first. Rejects when it could not be stored. */
  apply(connection: Connection): Promise<boolean>;
  /** Takes it back, when it landed although an earlier write of its round did not. */
  undo?: (connection: Connection) => Promise<void>;
}

export interface OutboxEvents {
  /** Saving stopped for this reason, or works again. */
  problem(problem: Problem | null): void;
  saved(write: Write): void;
  /** This copy of a round is behind the stored one, and nothing more of it will be written. */
  stale(save: Save): void;
}

/**
 * Sends each write at once, without waiting for the one before, so that a crash straight after a
 * move loses nothing. Writes that fail stay here, in order, and are tried again until they land.
 */
export class Outbox {
  /** Writes that have not landed yet, oldest first. */
  pending: Write[] = [];

  #database: Database;
  #events: OutboxEvents;
  #stale = new WeakSet<Save>();
  /** Set from the first failure until everything pending has landed. */
  #backlog = false;
  #work: Promise<unknown> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(database: Database, events: OutboxEvents) {
    this.#database = database;
    this.#events = events;
    database.onfailure = (error) => this.#report(error);
  }

  isStale(save: Save): boolean {
    return this.#stale.has(save);
  }

  send(write: Write): void {
    if (write.save && this.isStale(write.save)) return;
    this.pending.push(write);
    if (this.#backlog) return;
    const { connection } = this.#database;
    // An ending cannot be taken back, so it waits to hear that the moves before it have landed.
    if (!connection || write.ends) return this.#startBacklog();
    const landing = this.#database.watch(write.apply(connection)).catch(() => null);
    this.#then(async () => {
      if (!(await this.#settle(write, await landing))) this.#startBacklog();
    });
  }

  /** Puts a write ahead of all that are waiting. */
  sendFirst(write: Write): void {
    this.pending.unshift(write);
    this.#startBacklog();
  }

  /** Resolves once each write so far has landed, or has failed and is being held. */
  async settled(): Promise<void> {
    for (let work; work !== this.#work;) await (work = this.#work);
  }

  #then(step: () => Promise<void>) {
    this.#work = this.#work.then(step);
  }

  /** `landed` is what `apply` gave, or null if it failed. False means that it must be sent again. */
  async #settle(write: Write, landed: boolean | null): Promise<boolean> {
    const { save, undo } = write;
    if (save && this.pending.find((other) => other.save === save) !== write) {
      if (landed && undo) await this.#database.use(undo).catch(() => {});
      return this.isStale(save);
    }
    if (landed === null) return false;
    this.pending = this.pending.filter((other) => other !== write);
    if (landed) this.#events.saved(write);
    else if (save) {
      this.#stale.add(save);
      this.pending = this.pending.filter((other) => other.save !== save);
      this.#events.stale(save);
    }
    return true;
  }

  #startBacklog() {
    if (this.#backlog) return;
    this.#backlog = true;
    this.#then(() => this.#flush());
  }

  async #flush() {
    try {
      await this.#database.open();
      while (this.pending.length) {
        await this.#database.use(async (connection) => {
          const [write] = this.pending;
          if (write) await this.#settle(write, await this.#database.watch(write.apply(connection)));
        });
      }
      this.#backlog = false;
      this.#events.problem(null);
    } catch (error) {
      this.#report(error);
    }
  }

  #report(error: unknown) {
    this.#events.problem(problemOf(error));
    clearTimeout(this.#retry);
    this.#retry = setTimeout(async () => {
      // With no write waiting, only a read can show that the trouble is over. One that fails reports.
      if ((await this.#database.read((connection) => connection.count('rounds'))) === undefined)
        return;
      this.#backlog = true;
      this.#then(() => this.#flush());
    }, RETRY_MS);
  }
}
