// Lays the database out, and brings an older one's records up the ladder. It all happens in the
// browser's one upgrade transaction, so a failure at any point leaves the old format as it was.
import { unwrap } from 'idb';
import { keepOpenFor, type Upgrading } from './database.ts';
import { createObjectStore, stores } from './layout.ts';
import type { Ranking } from './results/ranking.ts';
import { readCopy } from './settings-copy.ts';
import { putSettings } from './settings-store.ts';
import type { NewSettings } from './settings.ts';

/** `from` is 0 where there was no database. */
export async function upgrade(
  upgrading: Upgrading,
  from: number,
  ranking: Ranking,
  newSettings: NewSettings,
) {
  const plain = unwrap(upgrading);
  const missing = stores.filter((name) => !plain.db.objectStoreNames.contains(name));
  for (const name of missing) createObjectStore(plain, name);
  // Formats 1 and 2 kept all the settings where the copy is.
  if (missing.includes('settings')) {
    putSettings(upgrading, { ...(!from && newSettings()), ...readCopy() });
  }
  if (!from) return;

  // Most players never need the migrations, so they are fetched on demand.
  const { upgradeRecords } = await keepOpenFor(upgrading, import('./upgrade-records.ts'));
  await upgradeRecords(upgrading, from, ranking);
}
