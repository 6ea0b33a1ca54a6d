import type { Options } from '../engine/game.ts';
import { loadSettings, saveSettings, SETTINGS_KEY, type Settings } from '../storage/settings.ts';

const RETRY_MS = 2000;

const stored = loadSettings();
let current = $state.raw(stored.settings);
let unsaved = $state.raw(false);
let retry: ReturnType<typeof setTimeout> | undefined;

function save() {
  clearTimeout(retry);
  unsaved = !saveSettings(current);
  if (unsaved) retry = setTimeout(save, RETRY_MS);
}

export const settings = {
  get current(): Settings {
    return current;
  },
  /** True while the browser refuses to store them. */
  get unsaved(): boolean {
    return unsaved;
  },
  change(changes: Partial<Settings>): void {
    current = { ...current, ...changes };
    save();
  },
  setOptions(game: string, options: Options): void {
    settings.change({ options: { ...current.options, [game]: options } });
  },
};

/** Keeps a copy of settings that could not be read, and tells the player. */
export async function setAsideDamagedSettings(): Promise<void> {
  const { damaged } = stored;
  if (damaged === undefined) return;
  const { store } = await import('./store.svelte.ts');
  store.quarantine.keep({ kind: 'settings' }, damaged);
  // The damaged text is replaced only once its copy is safe.
  await store.outbox.settled();
  if (!store.outbox.pending.length) save();
}

addEventListener('storage', ({ key }) => {
  if (key === SETTINGS_KEY || key === null) current = loadSettings().settings;
});
