// How saving stands, and news from other tabs. Unlike the store itself, every screen loads this.
import type { Problem } from '../storage/database.ts';
import type { Store } from '../storage/store.ts';

class StorageState {
  problem = $state.raw<Problem | null>(null);
  /** Goes up when the data changed behind a screen's back. A screen that reads it reloads. */
  revision = $state.raw(0);
  /** The store, once a screen has needed it. Home does without it on a first visit. */
  store?: Store;
}
export const storage = new StorageState();

/** Told the id of a round that has moved on elsewhere, or null when any may have. */
export const roundWatchers = new Set<(id: string | null) => void>();

export const otherTabs = 'BroadcastChannel' in globalThis ? new BroadcastChannel('fivestop') : null;

export function changed(id: string | null) {
  storage.revision++;
  for (const watcher of roundWatchers) watcher(id);
}

otherTabs?.addEventListener('message', ({ data }) =>
  changed(typeof data === 'string' ? data : null),
);

/** For changes that do not go through the outbox: an import, a deletion, an erasure. */
export function announceChange(): void {
  changed(null);
  otherTabs?.postMessage(null);
}

/** False only on a first visit, for which the browser knows of no database. */
export async function mayHaveData(): Promise<boolean> {
  if (storage.store || navigator.serviceWorker?.controller) return true;
  try {
    return (await indexedDB.databases()).some(({ name }) => name === 'fivestop');
  } catch {
    // Opening it will tell.
    return true;
  }
}

/** Where writes that have not landed wait during a reload. See `recovery.svelte.ts`. */
export const CARRIED_KEY = 'fivestop.unsaved';

/** Undefined where the browser refuses. */
export function withSession<Value>(use: (session: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export const readCarried = (): string | null =>
  withSession((session) => session.getItem(CARRIED_KEY)) ?? null;
