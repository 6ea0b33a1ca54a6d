import type { chooseLanguage } from '../messages/choose.ts';
import type { RouteFiles } from './route-files.ts';

/**
 * Runs inline, before the first paint. It is copied into the page as text, so it may use nothing
 * from outside itself.
 */
export function boot(
  settingsKey: string,
  files: RouteFiles,
  coreWords: Record<string, string>,
  choose: typeof chooseLanguage,
): void {
  let settings: { theme?: unknown; language?: unknown } = {};
  try {
    settings = Object(JSON.parse(localStorage.getItem(settingsKey) ?? '{}'));
  } catch {
    // The app reports unreadable settings once it is running.
  }
  const { theme, language } = settings;
  const root = Object.assign(document.documentElement, choose(Object.keys(coreWords), language));
  const english = root.lang === 'en';

  const parts = location.hash.replace(/^#\/?/, '').split(/[/?]/);
  // A ride's stop, `ride/<date>/<game>`, needs what that game's board needs.
  const [id = '', page] = parts[0] === 'ride' ? [parts[2] ?? 'ride', 'stop'] : parts;

  // A route's files go out beside the main script, instead of each waiting to be discovered.
  const game = Object.hasOwn(files.games, id) ? files.games[id] : undefined;
  const needed = game
    ? [...files.board, ...game.chunks, ...(page ? [] : [...files.menu, ...game.screens])]
    : [];
  const installed = Boolean(navigator.serviceWorker?.controller);
  // This starts the browser's storage, and opens the app's files there, while the code loads.
  if (game || installed) void globalThis.indexedDB?.databases?.().catch(() => {});
  const home = installed ? [...files.home, ...files.summary] : files.home;
  // Of another language, only the first words are listed here.
  const listed = [...files.core, ...(id ? needed : home)];
  for (const href of english
    ? listed
    : [coreWords[root.lang], ...listed.filter((file) => !file.startsWith('assets/en-'))]) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
  }
  // No preload reaches a worker, so it is started here, for `connectWorker` to take over.
  const early = (globalThis.earlyWorkers = new Map());
  if (!installed && (page === 'deal' || page === 'daily')) {
    for (const file of game?.workers ?? []) {
      const { href } = new URL(file, location.href);
      const worker = new Worker(href, { type: 'module' });
      worker.onerror = () => early.delete(href);
      early.set(href, worker);
    }
  }

  const dark =
    theme === 'dark' || (theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  root.dataset.theme = dark ? 'dark' : 'light';
  if (installed) root.dataset.font = '';

  // The HTML holds a picture of Home in English, which no other route or language should flash.
  if (id || !english) root.dataset.away = '';
}
