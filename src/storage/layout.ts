// The database's stores and indexes. A new store takes a line in `Schema` and one in `layouts`.
import type { DBSchema, StoreNames } from 'idb';
import type { Entry } from '../engine/replay.ts';
import type { Damaged, Deleted, Friend, Meeting, Result, RideNote, Round } from './records.ts';

type Key = IDBValidKey[];

/** A result with the fields that its indexes read. It is in an index only if it has that field. */
export type StoredResult = Result & {
  /** The date that it counts for in the streak. */
  day: string;
  rank?: Key;
  station?: Key;
  place?: string;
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
      day: string;
      order: Key;
    };
  };
  logs: { key: [finishedAt: number, id: string, game: string, variant: string]; value: Entry[] };
  deleted: { key: [id: string, finishedAt: number]; value: Deleted };
  tallies: { key: Key; value: unknown };
  counts: { key: Key; value: unknown };
  days: { key: string; value: unknown };
  ratings: { key: Key; value: unknown; indexes: { id: string; trip: Key } };
  /** The highest `order` of any result so far. */
  latest: { key: 'order'; value: unknown };
  rides: { key: string; value: RideNote };
  friends: { key: string; value: Friend };
  meetings: { key: [friend: string, on: string]; value: Meeting };
  /** By friend: the total of their meetings. */
  headToHeads: { key: string; value: unknown };
  /** The deals that have had a move. */
  tried: { key: string; value: true };
  /** One record for each field. */
  settings: { key: string; value: unknown };
  damaged: { key: string; value: Damaged };
}

export type StoreName = StoreNames<Schema>;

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
      place: ['place', 'order'],
      deal: ['dealKey', 'order'],
      date: 'origin.date',
      day: 'day',
      order: ['game', 'order'],
    },
  },
  logs: {},
  deleted: { keyPath: ['id', 'finishedAt'] },
  tallies: {},
  counts: {},
  days: { keyPath: 'date' },
  ratings: { keyPath: ['game', 'order', 'id'], indexes: { id: 'id', trip: ['trip', 'order'] } },
  latest: {},
  rides: { keyPath: 'date' },
  friends: { keyPath: 'id' },
  meetings: { keyPath: ['friend', 'on'] },
  headToHeads: {},
  tried: {},
  settings: {},
  damaged: { keyPath: 'id' },
};

export const stores = Object.keys(layouts) as StoreName[];

export function createObjectStore({ db }: IDBTransaction, name: StoreName): IDBObjectStore {
  const { keyPath, indexes = {} } = layouts[name];
  const store = db.createObjectStore(name, { keyPath });
  for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
  return store;
}
