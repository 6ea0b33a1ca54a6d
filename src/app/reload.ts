import { notices } from './notices.svelte.ts';

/**
 * A browser remembers that a chunk failed, so another try takes a reload. With no network that would
 * swap the app for an error page, so the network is asked first.
 */
export function reloadIfOnline(): void {
  fetch(location.pathname, { cache: 'no-store' }).then(
    () => location.reload(),
    () =>
      notices.add({
        text: 'There is still no network.',
        action: { label: 'Try again', run: reloadIfOnline },
      }),
  );
}
