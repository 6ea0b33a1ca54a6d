// Lays the database out, and brings an older one's records up the ladder. It all happens in the
// browser's one upgrade transaction, so a failure at any point leaves the old format as it was.
import { unwrap } from 'idb';
import { keepOpenFor, stores, type StoreName, type Upgrading } from './database.ts';
import type { Ranking } from './results/ranking.ts';

interface Layout {
  keyPath?: string | string[];
  indexes?: Record<string, string | string[]>;
}

const layouts: Record<StoreName, Layout> = {
  rounds: { keyPath: 'id' },
  moves: { keyPath: ['round', 'index'] },
  results: {
    keyPath: 'id',
    indexes: {
      rank: 'rank',
      station: 'station',
      place: ['place', 'finishedAt'],
      deal: ['dealKey', 'finishedAt'],
      date: 'origin.date',
      time: ['game', 'finishedAt'],
      challenged: 'challenged',
    },
  },
  logs: {},
  tallies: {},
  counts: {},
  days: { keyPath: 'date' },
  rides: { keyPath: 'date' },
  tried: {},
  damaged: { keyPath: 'id' },
};

export function createObjectStore({ db }: IDBTransaction, name: StoreName): IDBObjectStore {
  const { keyPath, indexes = {} } = layouts[name];
  const store = db.createObjectStore(name, { keyPath });
  for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
  return store;
}

/** `from` is 0 where there was no database. */
export async function upgrade(upgrading: Upgrading, from: number, ranking: Ranking) {
  const plain = unwrap(upgrading);
  for (const name of stores) {
    if (!plain.db.objectStoreNames.contains(name)) createObjectStore(plain, name);
  }
  if (!from) return;

  // Most players never need the migrations, so they are fetched on demand.
  const { upgradeRecords } = await keepOpenFor(upgrading, import('./upgrade-records.ts'));
  await upgradeRecords(upgrading, from, ranking);
}
