// How saving stands, and news from other tabs.
import type { Problem } from '../../storage/database.ts';

class StorageState {
  problem = $state.raw<Problem | null>(null);
  /** Goes up when the data changed behind a screen's back. A screen that reads it reloads. */
  revision = $state.raw(0);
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
