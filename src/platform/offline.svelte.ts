// The page's side of the service worker: whether the app is ready offline, and updates.
import type { Workbox } from 'workbox-window';

export const offline = $state({
  state: 'pending' as 'pending' | 'ready' | 'failed' | 'insecure' | 'unsupported',
  /** A new version is stored, and waits for the player's word. */
  updateWaiting: false,
  /** A new version has taken over, so this page should reload when nothing would be interrupted. */
  outdated: false,
});

let workbox: Workbox | undefined;

export function applyUpdate(): void {
  workbox?.messageSkipWaiting();
}

export function watchOffline(): void {
  const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!container || import.meta.env.DEV) {
    offline.state = isSecureContext ? 'unsupported' : 'insecure';
    return;
  }

  // A worker takes control only after it has stored every file.
  if (container.controller) offline.state = 'ready';
  container.addEventListener('controllerchange', () => {
    offline.outdated = offline.state === 'ready';
    offline.updateWaiting = false;
    offline.state = 'ready';
  });

  // An installed app is resumed far more often than it is launched.
  const check = () => document.hidden || refresh().catch(noteFailure);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  void check();
}

function noteFailure() {
  if (offline.state !== 'ready') offline.state = 'failed';
}

async function refresh() {
  if (workbox && offline.state !== 'failed') return workbox.update();
  if (offline.state === 'failed') offline.state = 'pending';
  const { Workbox } = await import('workbox-window');
  workbox = new Workbox('sw.js');
  workbox.addEventListener('redundant', noteFailure);
  const registration = await workbox.register({ immediate: true });
  if (!registration) return noteFailure();

  // Workbox stops reporting after one update from outside, and a page may live through many.
  const look = () => {
    offline.updateWaiting = Boolean(registration.waiting && registration.active);
    // After a forced reload the page has no controller, though all its files are stored.
    if (registration.active?.state === 'activated') offline.state = 'ready';
  };
  const follow = () => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
}
