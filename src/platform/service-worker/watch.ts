// The page's side of the service worker.
import { Workbox } from 'workbox-window';
import { offline } from '../offline.svelte.ts';
import type { Order, Report } from './messages.ts';

/** No event says that the caches were cleared, so a page that is in view asks this often. */
const CHECK_MS = 10_000;
/** While something is missing, each try waits twice as long as the last, up to this. */
const LONGEST_WAIT_MS = 300_000;

let workbox: Promise<Workbox> | undefined;
let registration: ServiceWorkerRegistration | undefined;
/** What each worker last said of its files. */
const reports = new WeakMap<object, Report>();
let downloadFailed = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let wait = CHECK_MS;

/** Stores the app for offline play, keeps it stored, and looks for updates. */
export function watchOffline(): void {
  const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!container || import.meta.env.DEV) {
    offline.state = isSecureContext ? 'unsupported' : 'insecure';
    return;
  }

  offline.applyUpdate = () => void workbox?.then((ready) => ready.messageSkipWaiting());
  // Workbox passes on only the messages of the first worker that it meets.
  container.addEventListener('message', ({ data, source }: MessageEvent<Report | null>) => {
    if (data?.type !== 'FILES' || !source) return;
    reports.set(source, data);
    showState();
  });

  // An installed app is resumed far more often than it is launched.
  const resume = () => {
    wait = CHECK_MS;
    void check({ update: !document.hidden });
  };
  document.addEventListener('visibilitychange', resume);
  addEventListener('online', resume);
  resume();
}

/** Has the files checked and repaired. With `update`, it also asks the host for a new version. */
async function check({ update }: { update: boolean }) {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(checkAgain, wait);
  try {
    // Registering waits for any download that is under way, so what is already there is shown first.
    const found = await navigator.serviceWorker.getRegistration();
    const ours = found?.scope === new URL('.', location.href).href;
    if (ours) follow(found);
    else registration = undefined;
    checkFiles();

    // A failed first download, or cleared site data, leaves no registration behind.
    if (!ours || !workbox) workbox = register();
    const registered = await workbox;
    if (ours && update) await registered.update();
    if (update && !registration?.installing) downloadFailed = false;
  } catch {
    // With no network, an app that is stored has nothing to try again.
    if (!registration?.active) downloadFailed = true;
    showState();
  }
}

/** A `Workbox` registers only once, so each try takes a new one. */
async function register(): Promise<Workbox> {
  const fresh = new Workbox('sw.js');
  fresh.addEventListener('controlling', checkFiles);
  try {
    follow((await fresh.register({ immediate: true }))!);
  } catch (error) {
    workbox = undefined;
    throw error;
  }
  return fresh;
}

function checkAgain() {
  const trouble = downloadFailed || offline.state === 'failed';
  wait = trouble ? Math.min(2 * wait, LONGEST_WAIT_MS) : CHECK_MS;
  void check({ update: trouble });
}

/**
 * Follows each worker. Workbox's own events stop after one update (its issue 3285), and so would
 * miss the second try at one that failed.
 */
function follow(found: ServiceWorkerRegistration) {
  registration = found;
  found.onupdatefound = () => follow(found);
  for (const worker of [found.installing, found.waiting, found.active]) {
    if (!worker) continue;
    let downloading = worker.state === 'installing';
    worker.onstatechange = () => {
      if (downloading && worker.state !== 'installing') {
        downloadFailed = worker.state === 'redundant';
        downloading = false;
      }
      checkFiles();
    };
  }
}

function checkFiles() {
  for (const worker of [registration?.active, registration?.waiting]) {
    worker?.postMessage({ type: 'CHECK_FILES' } satisfies Order);
  }
  showState();
}

function showState() {
  const { active, waiting } = registration ?? {};
  const [current, next] = [active, waiting].map((worker) => worker && reports.get(worker));

  // A waiting version takes over at the next start, so it has to be whole as well.
  if (current?.whole === false || next?.whole === false) offline.state = 'failed';
  else if (current && active?.state === 'activated') offline.state = 'ready';
  else offline.state = downloadFailed ? 'failed' : 'pending';

  offline.updateWaiting = Boolean(active && next?.whole);

  // A reload is safe only when the worker that would serve it has all of its files.
  const build = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
  const controls = active === navigator.serviceWorker.controller;
  offline.outdated = Boolean(controls && current?.whole && current.build !== build);
}
