import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Entry } from '../engine/replay.ts';
import { FORMAT, type Damaged, type Result, type RideNote, type Round } from './records.ts';

const NAME = 'fivestop';

/** An open request that is queued behind another tab's fires no event, so it has a time-out. */
const OPEN_MS = 4000;

/** A transaction can wait for ever behind a frozen tab, so it has a time-out too. */
const STALL_MS = 8000;

const timedOut = new DOMException('', 'TimeoutError');
const lost = new DOMException('', 'UnknownError');

type Key = IDBValidKey[];

/** A result with the fields that its indexes read. It is in an index only if it has that field. */
export type StoredResult = Result & {
  rank?: Key;
  station?: Key;
  place?: string;
  challenged?: number;
};

export interface Schema extends DBSchema {
  rounds: { key: string; value: Round };
  moves: { key: [string, number]; value: Entry & { round: string; index: number } };
  results: {
    key: string;
    value: StoredResult;
    indexes: {
      rank: Key;
      station: Key;
      place: Key;
      deal: Key;
      date: string;
      time: Key;
      challenged: number;
    };
  };
  logs: { key: [finishedAt: number, id: string, game: string, variant: string]; value: Entry[] };
  tallies: { key: Key; value: unknown };
  counts: { key: Key; value: unknown };
  days: { key: string; value: unknown };
  rides: { key: string; value: RideNote };
  /** The deals that have had a move. */
  tried: { key: string; value: true };
  damaged: { key: string; value: Damaged };
}

export const stores = [
  'rounds',
  'moves',
  'results',
  'logs',
  'tallies',
  'counts',
  'days',
  'rides',
  'tried',
  'damaged',
] as const;
export type StoreName = (typeof stores)[number];
export type Connection = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, StoreName[], 'readwrite'>;
export type Upgrading = IDBPTransaction<Schema, StoreName[], 'versionchange'>;

/** Why nothing can be saved. A database that is `lost` was open before, and needs a reload. */
export type Problem = 'full' | 'unavailable' | 'held' | 'newer' | 'lost';

export function problemOf(error: unknown): Problem {
  if (error === lost) return 'lost';
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'VersionError') return 'newer';
  return name === 'TimeoutError' ? 'held' : 'unavailable';
}

/** Every key that is an array starting with these parts. */
export const startingWith = (...parts: IDBValidKey[]): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

/** Waits for a transaction and the work in it. If the work throws, nothing of it lands. */
async function allOrNothing<Value>(
  transaction: Transaction | Upgrading,
  work: Promise<Value>,
): Promise<Value> {
  const working = work.catch((error: unknown) => {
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

/** Runs `work` in one transaction over all stores. */
export async function transact<Value>(
  connection: Connection,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const transaction = connection.transaction([...stores], 'readwrite');
  return allOrNothing(transaction, work(transaction));
}

/** Waits for code that is on its way. A transaction would commit if it were left idle meanwhile. */
export async function keepOpenFor<Module>(
  transaction: Transaction | Upgrading,
  loading: Promise<Module>,
): Promise<Module> {
  let waiting = true;
  const stop = () => (waiting = false);
  loading.then(stop, stop);
  while (waiting) await (transaction as Transaction).objectStore('tried').getKey('');
  return loading;
}

type Upgrade = (transaction: Upgrading, from: number) => Promise<void>;

/** The connection to IndexedDB, opened on demand and again whenever it is lost. */
export class Database {
  /** Null while closed. A write through it starts in the same task as the move. */
  connection: Connection | null = null;
  /** Called when the database had to be created: on a first visit, or after the browser cleared it. */
  oncreate = () => {};
  /** Called when a read has failed twice, or the database has stalled. */
  onfailure: (error: unknown) => void = () => {};
  /** How many reads have given up, so that a series of them can tell whether it missed anything. */
  failedReads = 0;

  #upgrade: Upgrade;
  #upgrading = false;
  #wasOpen = false;
  #opening: Promise<Connection> | null = null;

  constructor(upgrade: Upgrade) {
    this.#upgrade = upgrade;
  }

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
      this.failedReads++;
      this.onfailure(error);
      return undefined;
    });
  }

  watch<Value>(work: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => this.#upgrading || this.onfailure(timedOut), STALL_MS);
    return work.finally(() => clearTimeout(timer));
  }

  #connect(): Promise<Connection> {
    let timer: ReturnType<typeof setTimeout>;
    let upgrading: Promise<void> | undefined;
    const request = openDB<Schema>(NAME, FORMAT, {
      upgrade: (_, from, __, transaction) => {
        // Many results take a while to migrate, and that is no stall.
        clearTimeout(timer);
        upgrading = allOrNothing(transaction, this.#upgrade(transaction, from));
        this.#upgrading = true;
        upgrading.catch(() => {}).finally(() => (this.#upgrading = false));
        if (!from) this.oncreate();
      },
      // Letting go at once means that this tab never holds up a newer version's upgrade.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return new Promise((resolve, reject) => {
      // The request stays in line after a time-out, and is used if it ever gets through.
      timer = setTimeout(reject, OPEN_MS, timedOut);
      request
        .catch(async (error: unknown) => {
          // The request says only that an upgrade was aborted. The upgrade itself says why.
          await upgrading;
          throw this.#wasOpen && (error as Error).name === lost.name ? lost : error;
        })
        .then((connection) => {
          this.#wasOpen = true;
          resolve((this.connection = connection));
        }, reject)
        .finally(() => {
          clearTimeout(timer);
          this.#opening = null;
        });
    });
  }
}
