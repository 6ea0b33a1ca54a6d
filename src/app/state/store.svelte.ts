// This tab's store, wired to the notices and to the other tabs.
import { travelWithout } from '../../engine/travel.ts';
import { phrase } from '../../messages/phrase.ts';
import type { Damage } from '../../storage/damaged.ts';
import type { Round } from '../../storage/records.ts';
import { createStore, type StoreEvents } from '../../storage/store.ts';
import { kindOf } from '../round/origins/index.ts';
import { newRider } from '../round/seed.ts';
import { findGame } from '../shell/catalogue.ts';
import { notices } from '../shell/notices.svelte.ts';
import { router } from '../shell/router.svelte.ts';
import { regionalWeek } from './locale.ts';
import { watchStorage } from './recovery.svelte.ts';
import { changed, otherTabs, storage } from './storage.svelte.ts';

export { announceChange, roundWatchers, storage } from './storage.svelte.ts';

const damageKeys = {
  round: 'damaged.round',
  moves: 'damaged.moves',
  result: 'damaged.result',
  tally: 'damaged.tally',
} as const;

function reportDamage({ kind, game }: Damage) {
  if (kind === 'settings') return notices.add({ text: 'damaged.settings' });
  if (kind === 'ride') return notices.add({ text: 'damaged.ride' });
  if (kind === 'friend') return notices.add({ text: 'damaged.friend' });
  const entry = findGame(String(game));
  const newGame = { label: 'damaged.newGame', run: () => router.go(entry?.id ?? '') } as const;
  notices.add({
    text: phrase(damageKeys[kind], { game: entry ? { key: entry.name } : 'none' }),
    game: entry?.id,
    action: kind === 'round' ? newGame : undefined,
  });
}

export function reportCrowded({ game }: Round): void {
  const entry = findGame(game);
  if (entry) notices.add({ text: phrase('common.crowded', { game: { key: entry.name } }), game });
}

const events: StoreEvents = {
  problem(problem) {
    if (storage.problem && !problem) storage.revision++;
    storage.problem = problem;
  },
  saved({ save, settings }) {
    if (save ?? settings) otherTabs?.postMessage(save?.round.id ?? null);
  },
  stale: (save) => changed(save.round.id),
  damaged: reportDamage,
  crowded: reportCrowded,
};

/** The language is not loaded yet, so the browser's own decides where it names no region. */
const newSettings = () => ({
  rider: newRider(),
  travel: travelWithout(regionalWeek(navigator.language).weekend),
});

export const store = createStore(findGame, kindOf, events, newSettings);

// The database opens while the rest of a screen loads. Its first read reports any failure.
store.database.open().catch(() => {});

/** Settles once the writes that were carried across a reload have been sent again. */
export const recovered = watchStorage(store);
