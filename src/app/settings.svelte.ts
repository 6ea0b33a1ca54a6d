import type { Options } from '../engine/game.ts';
import { loadSettings, saveSettings, SETTINGS_KEY, type Settings } from '../storage/settings.ts';
import { store } from './store.svelte.ts';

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

if (stored.damaged !== undefined) {
  store.quarantine.keep({ kind: 'settings' }, stored.damaged);
  // The damaged text is replaced only once its copy is safe.
  void store.outbox.settled().then(() => store.outbox.pending.length || save());
}

addEventListener('storage', ({ key }) => {
  if (key === SETTINGS_KEY || key === null) current = loadSettings().settings;
});
