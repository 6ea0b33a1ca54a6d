// This tab's store, wired to the notices and to the other tabs.
import { loadMessages } from '../messages/load.ts';
import { t } from '../messages/t.ts';
import type { Damage } from '../storage/damaged.ts';
import type { Problem } from '../storage/database.ts';
import type { Round } from '../storage/records.ts';
import { createStore } from '../storage/store.ts';
import { findGame } from './catalogue.ts';
import { notices } from './notices.svelte.ts';
import { router } from './router.svelte.ts';

class StorageState {
  problem = $state.raw<Problem | null>(null);
  /** Goes up when the data changed behind a screen's back. A screen that reads it reloads. */
  revision = $state.raw(0);
}
export const storage = new StorageState();

/** Told the id of a round that has moved on elsewhere, or null when any may have. */
export const roundWatchers = new Set<(id: string | null) => void>();

const otherTabs = 'BroadcastChannel' in globalThis ? new BroadcastChannel('fivestop') : null;

function changed(id: string | null) {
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

const damageKeys = {
  round: 'pages.damaged.round',
  result: 'pages.damaged.result',
  tally: 'pages.damaged.tally',
} as const;

async function reportDamage({ kind, game }: Damage) {
  await loadMessages('core', 'pages');
  if (kind === 'settings') return notices.add({ text: t('pages.damaged.settings') });
  const entry = findGame(String(game));
  const newGame = { label: t('pages.damaged.newGame'), run: () => router.go(entry?.id ?? '') };
  notices.add({
    text: t(damageKeys[kind], { game: entry ? t(entry.name) : 'none' }),
    game: entry?.id,
    action: kind === 'round' ? newGame : undefined,
  });
}

export function reportCrowded({ game }: Round): void {
  const entry = findGame(game);
  if (entry) notices.add({ text: t('core.crowded', { game: t(entry.name) }), game });
}

export const store = createStore(findGame, {
  problem(problem) {
    if (storage.problem && !problem) storage.revision++;
    storage.problem = problem;
  },
  saved({ save }) {
    if (save) otherTabs?.postMessage(save.round.id);
  },
  stale: (save) => changed(save.round.id),
  damaged: reportDamage,
  crowded: reportCrowded,
});
