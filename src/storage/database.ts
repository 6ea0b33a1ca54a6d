import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Entry } from '../engine/replay.ts';
import type { Damaged, Result, Round, Tally } from './records.ts';

const NAME = 'fivestop';
const VERSION = 1;

/** An open request that is queued behind another tab's fires no event, so it is given up on. */
const OPEN_MS = 4000;

/** Nor does a transaction that is queued behind a frozen tab's. It is reported, and waited for. */
const STALL_MS = 8000;

const timedOut = new DOMException('', 'TimeoutError');

export interface Schema extends DBSchema {
  rounds: { key: string; value: Round };
  moves: { key: [string, number]; value: Entry & { round: string; index: number } };
  results: {
    key: string;
    /** `rank` is the result's place in the leaderboards' index. */
    value: Result & { rank?: IDBValidKey[] };
    indexes: { rank: IDBValidKey[]; daily: string };
  };
  tallies: { key: string[]; value: Tally };
  /** The deals that have been seen. */
  tried: { key: string; value: true };
  damaged: { key: string; value: Damaged };
}

export const stores = ['rounds', 'moves', 'results', 'tallies', 'tried', 'damaged'] as const;
export type Connection = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, (typeof stores)[number][], 'readwrite'>;

/** Why nothing can be saved. */
export type Problem = 'full' | 'unavailable' | 'held' | 'newer';

export function problemOf(error: unknown): Problem {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'VersionError') return 'newer';
  return name === 'TimeoutError' ? 'held' : 'unavailable';
}

/** Every key that is an array starting with these parts. */
export const startingWith = (...parts: IDBValidKey[]): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

/** Runs `work` in one transaction over all stores. Nothing of it lands unless all of it does. */
export async function transact<Value>(
  connection: Connection,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const transaction = connection.transaction([...stores], 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // The failure has aborted it already.
    }
    throw error;
  });
  try {
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    throw transaction.error ?? error;
  }
}

/** The connection to IndexedDB, opened on demand and again whenever it is lost. */
export class Database {
  /** Null while closed. A write through it starts in the same task as the move. */
  connection: Connection | null = null;
  /** Called when the database had to be created: on a first visit, or after the browser cleared it. */
  oncreate = () => {};
  /** Called when a read has failed twice, or the database has stalled. */
  onfailure: (error: unknown) => void = () => {};

  #opening: Promise<Connection> | null = null;

  async open(): Promise<Connection> {
    if (this.connection) return this.connection;
    return (this.#opening ??= this.#connect());
  }

  close(): void {
    this.connection?.close();
    this.connection = this.#opening = null;
  }

  /** Runs `work`, and once more on a new connection if it fails. */
  async use<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    try {
      return await work(await this.open());
    } catch {
      if (this.connection) this.close();
      return work(await this.open());
    }
  }

  /** As `use`, but gives undefined where the database cannot be read, so that play goes on. */
  read<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value | undefined> {
    return this.watch(this.use(work)).catch((error: unknown) => {
      this.onfailure(error);
      return undefined;
    });
  }

  watch<Value>(work: Promise<Value>): Promise<Value> {
    const timer = setTimeout(this.onfailure, STALL_MS, timedOut);
    return work.finally(() => clearTimeout(timer));
  }

  #connect(): Promise<Connection> {
    const request = openDB<Schema>(NAME, VERSION, {
      upgrade: (connection) => {
        createStores(connection);
        this.oncreate();
      },
      // Letting go at once means that this tab never holds up a newer version's upgrade.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return new Promise((resolve, reject) => {
      // The request stays in line after a time-out, and is used if it ever gets through.
      const timer = setTimeout(reject, OPEN_MS, timedOut);
      request
        .then((connection) => resolve((this.connection = connection)), reject)
        .finally(() => {
          clearTimeout(timer);
          this.#opening = null;
        });
    });
  }
}

function createStores(connection: Connection) {
  connection.createObjectStore('rounds', { keyPath: 'id' });
  connection.createObjectStore('moves', { keyPath: ['round', 'index'] });
  const results = connection.createObjectStore('results', { keyPath: 'id' });
  results.createIndex('rank', 'rank');
  results.createIndex('daily', 'daily.date');
  connection.createObjectStore('tallies');
  connection.createObjectStore('tried');
  connection.createObjectStore('damaged', { keyPath: 'id' });
}
