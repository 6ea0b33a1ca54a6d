import { offline } from '../platform/offline.svelte.ts';
import { notices } from './notices.svelte.ts';

/**
 * A browser remembers that a chunk failed, so another try takes a reload. With no network that would
 * swap the app for an error page, so unless the app is stored, the network is asked first.
 */
export function reloadIfOnline(): void {
  if (offline.state === 'ready') return location.reload();
  fetch(location.pathname, { cache: 'no-store' }).then(
    () => location.reload(),
    () =>
      notices.add({
        text: 'There is still no network.',
        action: { label: 'Try again', run: reloadIfOnline },
      }),
  );
}
