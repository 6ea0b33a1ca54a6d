import type { chooseLanguage } from '../messages/choose.ts';
import type { filesOfPath, RouteFiles } from './route-files.ts';

/**
 * Runs inline, before the first paint. It is copied into the page as text, so it may use nothing
 * from outside itself.
 */
export function boot(
  settingsKey: string,
  files: RouteFiles,
  choose: typeof chooseLanguage,
  filesOf: typeof filesOfPath,
): void {
  let settings: { theme?: unknown; language?: unknown } = {};
  try {
    settings = Object(JSON.parse(localStorage.getItem(settingsKey) ?? '{}'));
  } catch {
    // The app reports unreadable settings once it is running.
  }
  const { theme, language } = settings;
  const root = Object.assign(document.documentElement, choose(Object.keys(files.words), language));
  const path = location.hash.replace(/^#\/?/, '');
  const installed = Boolean(navigator.serviceWorker?.controller);

  // This starts the browser's storage, and opens the app's files there, while the code loads.
  void globalThis.indexedDB?.databases?.().catch(() => {});

  // A route's files go out beside the main script, instead of each waiting to be discovered.
  const { scripts, workers } = filesOf(files, path, root.lang);
  for (const href of scripts) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
  }
  // No preload reaches a worker, so it is started here, for `connectWorker` to take over.
  const early = (globalThis.earlyWorkers = new Map());
  for (const file of installed ? [] : workers) {
    const { href } = new URL(file, location.href);
    const worker = new Worker(href, { type: 'module' });
    worker.onerror = () => early.delete(href);
    early.set(href, worker);
  }

  const dark =
    theme === 'dark' || (theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  root.dataset.theme = dark ? 'dark' : 'light';
  if (installed) root.dataset.font = '';

  // The HTML holds a picture of Home in English, which no other route or language should flash.
  if (path || root.lang !== 'en') root.dataset.away = '';
}
