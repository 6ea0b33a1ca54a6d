import type { MessageKey } from '../../messages/phrase.ts';
import { offline } from '../../platform/offline.svelte.ts';
import { notices } from './notices.svelte.ts';

const offerReload = (reason: MessageKey) =>
  notices.add({ text: reason, action: { label: 'common.tryAgain', run: reloadIfOnline } });

/** Says that a chunk could not be fetched, over a screen that still works. */
export const reportNotLoaded = (): void => offerReload('trouble.notLoaded.text');

/**
 * A browser remembers that a chunk failed, so another try takes a reload. With no network that would
 * swap the app for an error page, so unless the app is stored, the network is asked first.
 */
export function reloadIfOnline(): void {
  if (offline.state === 'ready') return location.reload();
  fetch(location.pathname, { cache: 'no-store' }).then(
    () => location.reload(),
    () => offerReload('trouble.stillOffline'),
  );
}
