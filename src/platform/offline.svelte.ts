// The page's side of the service worker: whether the app is ready offline, and updates.
import { messageSW } from 'workbox-window/messageSW.js';

class Offline {
  state = $state.raw<'pending' | 'ready' | 'failed' | 'insecure' | 'unsupported'>('pending');
  /** A new version is stored, and waits for the player's word. */
  updateWaiting = $state.raw(false);
  /** A new version has taken over, so this page should reload when nothing would be interrupted. */
  outdated = $state.raw(false);
}
export const offline = new Offline();

let registration: ServiceWorkerRegistration | undefined;

export function applyUpdate(): void {
  if (registration?.waiting) void messageSW(registration.waiting, { type: 'SKIP_WAITING' });
}

const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;

// A worker takes control only after it has stored every file. This listens from the very start, or
// a page that loads just as another tab updates would never learn that it is outdated.
if (container?.controller) offline.state = 'ready';
container?.addEventListener('controllerchange', () => {
  offline.outdated = offline.state === 'ready';
  offline.updateWaiting = false;
  offline.state = 'ready';
});

/** Stores the app for offline play, and from then on looks for updates. */
export function watchOffline(): void {
  if (!container || import.meta.env.DEV) {
    offline.state = isSecureContext ? 'unsupported' : 'insecure';
    return;
  }

  // An installed app is resumed far more often than it is launched.
  const check = () => document.hidden || refresh(container).catch(noteFailure);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  void check();
}

function noteFailure() {
  if (offline.state !== 'ready') offline.state = 'failed';
}

async function refresh(container: ServiceWorkerContainer) {
  // After a failed first download there is no registration left to update.
  if (registration && offline.state === 'ready') return registration.update();
  const current = (registration = await container.register('sw.js'));
  const look = (event?: Event) => {
    offline.updateWaiting = Boolean(current.waiting && current.active);
    // After a forced reload the page has no controller, though all its files are stored.
    if (!event && current.active?.state === 'activated') offline.state = 'ready';
    if ((event?.target as ServiceWorker | undefined)?.state === 'redundant') noteFailure();
  };
  current.onupdatefound = () => current.installing?.addEventListener('statechange', look);
  current.installing?.addEventListener('statechange', look);
  look();
}
