// The settings in the database. Each field is a record, so a write leaves the others alone, those
// that this release does not know included.
import { unwrap } from 'idb';
import type { Quarantine } from './damaged.ts';
import { transact, type Database, type Transaction, type Upgrading } from './database.ts';
import type { Outbox } from './outbox.ts';
import type { Parts } from './rounds.ts';
import {
  collects,
  defaultSettings,
  parseSettings,
  withChanges,
  type Settings,
} from './settings.ts';

interface Readable {
  getAllKeys(): Promise<string[]>;
  getAll(): Promise<unknown[]>;
}

/** Every stored field, unchecked. */
export async function getSettings(store: Readable): Promise<Record<string, unknown>> {
  const [fields, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(fields.map((field, index) => [field, values[index]]));
}

/** It does not wait for its requests: one that fails aborts the whole transaction. */
export function putSettings(transaction: Transaction | Upgrading, fields: object): void {
  const store = unwrap(transaction as Transaction).objectStore('settings');
  for (const [field, value] of Object.entries(fields)) store.put(value, field);
}

const settingsFrom = (stored: unknown): Settings => ({
  ...defaultSettings,
  ...parseSettings(stored).readable,
});

export class SettingsStore {
  #database: Database;
  #outbox: Outbox;
  #quarantine: Quarantine;
  #found: Record<string, unknown> = {};

  constructor({ database, outbox, quarantine }: Parts) {
    this.#database = database;
    this.#outbox = outbox;
    this.#quarantine = quarantine;
  }

  /** With the changes that are still waiting to be stored. Undefined where it cannot be read. */
  async read(): Promise<Settings | undefined> {
    const stored = await this.#database.read((db) => getSettings(db.transaction('settings').store));
    if (!stored) return undefined;
    this.#found = stored;
    const waiting = this.#outbox.pending.flatMap(({ settings }) => settings ?? []);
    return waiting.reduce<Settings>(withChanges, settingsFrom(stored));
  }

  change(changes: Partial<Settings>): void {
    async function store(transaction: Transaction) {
      // A page that closes during a read loses the change, so it reads only what it must add to.
      const stored = collects(changes)
        ? await getSettings(transaction.objectStore('settings'))
        : {};
      const changed = Object.entries(withChanges(settingsFrom(stored), changes));
      putSettings(transaction, Object.fromEntries(changed.filter(([field]) => field in changes)));
      transaction.commit?.();
      return true;
    }
    this.#outbox.send({
      settings: changes,
      apply: (connection) => transact(connection, store, { only: ['settings'] }),
    });
  }

  /** Sets aside the fields that the last read could make nothing of. */
  setAsideDamaged(): void {
    const { damaged } = parseSettings(this.#found);
    if (!damaged.length) return;
    const values = Object.fromEntries(damaged.map((field) => [field, this.#found[field]]));
    this.#quarantine.keep({ kind: 'settings' }, values, (transaction) =>
      Promise.all(damaged.map((field) => transaction.objectStore('settings').delete(field))),
    );
  }
}
