// The settings as screens read them: at first from the copy, and from the database once it answers.
import { untrack } from 'svelte';
import type { Options } from '../../engine/contract/game.ts';
import { readCopy, writeCopy } from '../../storage/settings-copy.ts';
import {
  defaultSettings,
  parseSettings,
  withChanges,
  type Settings,
} from '../../storage/settings.ts';
import { newRider } from '../round/seed.ts';
import { storage, store } from './store.svelte.ts';

let current = $state.raw<Settings>({ ...defaultSettings, ...parseSettings(readCopy()).readable });
let isLoaded = false;

export const settings = {
  /** Whole by the time that any read of the store has answered. */
  get current(): Settings {
    return current;
  },
  change(changes: Partial<Settings>): void {
    current = withChanges(current, changes);
    store.settings.change(changes);
    writeCopy(current, isLoaded ? {} : readCopy());
  },
  setOptions(game: string, options: Options): void {
    settings.change({ options: { [game]: options } });
  },
};

/** A field that has not changed stays the same object, so that nothing is redrawn for it. */
function adopt(stored: Settings) {
  const known = new Map(Object.entries(current));
  const unchanged = Object.entries(stored).flatMap(([field, value]) =>
    JSON.stringify(value) === JSON.stringify(known.get(field)) ? [[field, known.get(field)]] : [],
  );
  current = { ...stored, ...Object.fromEntries(unchanged) };
  isLoaded = true;
  // A database from an earlier release has no rider id yet.
  if (!current.rider) settings.change({ rider: newRider() });
  writeCopy(current);
}

/** Other reads run beside this one, and only their answers wait for it. */
const load = () =>
  (store.database.beforeAnswers = store.settings.read().then((stored) => stored && adopt(stored)));

const firstLoad = load();

/** Keeps a copy of settings that could not be read, and tells the player. */
export async function setAsideDamagedSettings(): Promise<void> {
  await firstLoad;
  store.settings.setAsideDamaged();
}

$effect.root(() => {
  $effect(() => {
    if (storage.revision) void untrack(load);
  });
});

// A tab that the browser had frozen missed what the others said.
document.addEventListener('visibilitychange', () => document.hidden || load());

// The browser has cleared the database under this page, which still knows the settings.
store.database.oncreate.add(() => isLoaded && store.settings.change(current));
