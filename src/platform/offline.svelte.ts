// Whether the app is ready offline, and updates. `service-worker/watch.ts` keeps this up to date.

class Offline {
  state = $state<'pending' | 'ready' | 'failed' | 'insecure' | 'unsupported'>('pending');
  /** A new version is stored, and waits for the player to press Update. */
  updateWaiting = $state(false);
  /** A new version has taken over, so this page should reload when nothing would be interrupted. */
  outdated = $state(false);
  applyUpdate = (): void => {};
}
export const offline = new Offline();
