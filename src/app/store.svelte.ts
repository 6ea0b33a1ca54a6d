// This tab's store, wired to the notices and to the other tabs.
import { loadMessages } from '../messages/load.ts';
import { t } from '../messages/t.ts';
import type { Damage } from '../storage/damaged.ts';
import type { Round } from '../storage/records.ts';
import { createStore } from '../storage/store.ts';
import { findGame } from './catalogue.ts';
import { notices } from './notices.svelte.ts';
import { watchStorage } from './recovery.svelte.ts';
import { router } from './router.svelte.ts';
import { changed, otherTabs, storage } from './storage.svelte.ts';

export { announceChange, roundWatchers, storage } from './storage.svelte.ts';

const damageKeys = {
  round: 'pages.damaged.round',
  result: 'pages.damaged.result',
  tally: 'pages.damaged.tally',
} as const;

async function reportDamage({ kind, game }: Damage) {
  await loadMessages('pages');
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
storage.store = store;

// The database opens while the rest of a screen loads. Its first read reports any failure.
store.database.open().catch(() => {});

/** Settles once the writes that were carried across a reload have been sent again. */
export const recovered = watchStorage(store);
