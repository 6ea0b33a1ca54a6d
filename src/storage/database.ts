import { openDB, wrap, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { afterRunning } from '../platform/clock.ts';
import { Pace } from '../platform/pace.ts';
import { stores, type Schema, type StoreName } from './layout.ts';
import { FORMAT } from './records.ts';

const NAME = 'fivestop';

/** An open request that is queued behind another tab's fires no event, so it has a time-out. */
const OPEN_MS = 4000;

/** A transaction can wait for ever behind a frozen tab, so it has a time-out too. */
const STALL_MS = 8000;

const timedOut = new DOMException('', 'TimeoutError');
const lost = new DOMException('', 'UnknownError');
const replaced = new DOMException('', 'VersionError');

export type Connection = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, StoreName[], 'readwrite'>;
export type Upgrading = IDBPTransaction<Schema, StoreName[], 'versionchange'>;

/**
 * Why nothing can be saved. The last two need a reload: the database was open, and is `lost`, or has
 * been `replaced` by a newer version's.
 */
export type Problem = 'full' | 'unavailable' | 'held' | 'newer' | 'lost' | 'replaced';

export function problemOf(error: unknown): Problem {
  if (error === lost) return 'lost';
  if (error === replaced) return 'replaced';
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

interface Scope {
  /** The stores that it needs, where that is not all of them. */
  only?: StoreName[];
  /** Unless it is relaxed, it is done only once it is on the disk, and so outlasts a flat battery. */
  durability?: IDBTransactionDurability;
}

/** Runs `work` in one transaction. */
export async function transact<Value>(
  connection: Connection,
  work: (transaction: Transaction) => Promise<Value>,
  { only = stores, durability = 'strict' }: Scope = {},
): Promise<Value> {
  const transaction = connection.transaction(only, 'readwrite', { durability });
  return allOrNothing(transaction, work(transaction));
}

/** A transaction commits when it is left idle. This lets a task pass and keeps it open. */
const idleIn = (transaction: Transaction) => transaction.objectStore('tried').getKey('');

export const paceIn = (transaction: Transaction, pace = new Pace()): Pace =>
  pace.restingBy(() => idleIn(transaction));

/** Waits for code that is on its way. */
export async function keepOpenFor<Module>(
  transaction: Transaction | Upgrading,
  loading: Promise<Module>,
): Promise<Module> {
  let waiting = true;
  const stop = () => (waiting = false);
  loading.then(stop, stop);
  while (waiting) await idleIn(transaction as Transaction);
  return loading;
}

/**
 * idb gives every transaction a `done` promise, which a read never waits for. Its request reports the
 * failure, so that promise must not be reported again as a rejection that nobody handled.
 */
function hushDone({ target }: Event) {
  const transaction = target instanceof IDBRequest ? target.transaction : target;
  wrap(transaction as IDBTransaction).done.catch(() => {});
}

type Upgrade = (transaction: Upgrading, from: number) => Promise<void>;

/** The connection to IndexedDB, opened on demand and again whenever it is lost. */
export class Database {
  /** Null while closed. A write through it starts in the same task as the move. */
  connection: Connection | null = null;
  /** Called when the database had to be created: on a first visit, or after the browser cleared it. */
  readonly oncreate = new Set<() => unknown>();
  /** Called when a read has failed twice, or the database has stalled. */
  onfailure: (error: unknown) => void = () => {};
  /** How many reads have given up, so that a series of them can tell whether it missed anything. */
  failedReads = 0;
  /** No read gives its answer before this has settled, though it runs in the meantime. */
  beforeAnswers: Promise<unknown> = Promise.resolve();

  #upgrade: Upgrade;
  #upgrading = false;
  #wasOpen = false;
  /** The last try to open it had to create it, and has not got through. */
  #isMissing = false;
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
  async read<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value | undefined> {
    const { beforeAnswers } = this;
    const answer = await this.watch(this.use(work)).catch((error: unknown) => {
      // A full disk can keep the database from being created, and then there is nothing to miss.
      if (!this.#isMissing) this.failedReads++;
      this.onfailure(error);
      return undefined;
    });
    await beforeAnswers;
    return answer;
  }

  watch<Value>(work: Promise<Value>): Promise<Value> {
    return work.finally(afterRunning(STALL_MS, () => this.#upgrading || this.onfailure(timedOut)));
  }

  #connect(): Promise<Connection> {
    let stopTiming: () => void;
    let upgrading: Promise<void> | undefined;
    const request = openDB<Schema>(NAME, FORMAT, {
      upgrade: (_, from, __, transaction) => {
        // Many results take a while to migrate, and that is no stall.
        stopTiming();
        upgrading = allOrNothing(transaction, this.#upgrade(transaction, from));
        this.#upgrading = true;
        this.#isMissing = !from;
        upgrading.catch(() => {}).finally(() => (this.#upgrading = false));
        if (!from) for (const listener of this.oncreate) listener();
      },
      // Letting go at once means that this tab never holds up a newer version's upgrade.
      blocking: (_, newer) => {
        this.close();
        if (newer) this.onfailure(replaced);
      },
      terminated: () => this.close(),
    });
    return new Promise((resolve, reject) => {
      // The request stays in line after a time-out, and is used if it ever gets through.
      stopTiming = afterRunning(OPEN_MS, () => {
        this.#isMissing = false;
        reject(timedOut);
      });
      request
        .catch(async (error: unknown) => {
          // The request says only that an upgrade was aborted. The upgrade itself says why.
          if (!upgrading) this.#isMissing = false;
          await upgrading;
          const known = [lost, replaced].find(({ name }) => name === (error as Error).name);
          throw (this.#wasOpen && known) || error;
        })
        .then((connection) => {
          connection.addEventListener('error', hushDone);
          connection.addEventListener('abort', hushDone);
          this.#wasOpen = true;
          this.#isMissing = false;
          resolve((this.connection = connection));
        }, reject)
        .finally(() => {
          stopTiming();
          this.#opening = null;
        });
    });
  }
}
