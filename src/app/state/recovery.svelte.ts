// Once WebKit's storage process has ended, only a reload opens the database again. So whatever is
// unsaved is carried across any reload, and that one is made when it interrupts nothing.
import { untrack } from 'svelte';
import { packUnsaved } from '../../storage/carry.ts';
import type { Store } from '../../storage/store.ts';
import { dialogs } from '../../ui/dialogs.svelte.ts';
import { reloadIfOnline } from '../shell/reload.ts';
import { router } from '../shell/router.svelte.ts';
import { CARRIED_KEY, readCarried, storage, withSession } from './storage.svelte.ts';

/** A page that came from such a reload waits this long before it makes another. */
const CALM_MS = 30_000;

function carry(store: Store): boolean {
  const text = packUnsaved(store);
  withSession((session) => session.setItem(CARRIED_KEY, text));
  return readCarried() === text;
}

const dropCarried = () => withSession((session) => session.removeItem(CARRIED_KEY));

/** Where writes were carried, it must be awaited before anything reads the store. */
export async function watchStorage(store: Store): Promise<void> {
  const carried = readCarried();
  if (carried) await (await import('../../storage/resend.ts')).resendUnsaved(store, carried);
  dropCarried();

  /** Whether the player has done anything on this screen since it came into view. */
  let busy = false;

  function reloadIfSafe() {
    if (storage.problem !== 'lost' || busy || dialogs.count) return;
    if (carried && performance.now() < CALM_MS) return;
    if (carry(store)) reloadIfOnline();
  }

  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (busy = true), { capture: true });
  }
  // Any write but a move takes several requests, so a reload can overtake it even while storage works.
  const isWriting = () => store.outbox.pending.some(({ undo }) => !undo);
  addEventListener('pagehide', () => (storage.problem ?? isWriting()) && carry(store));
  document.addEventListener('visibilitychange', () => {
    busy = false;
    if (!document.hidden) reloadIfSafe();
    // A page in the background can be ended with no pagehide, once its board has logged the pause.
    else if (storage.problem) setTimeout(() => carry(store));
  });

  $effect.root(() => {
    $effect(() => {
      // A board may have a clock running from the start, and a ticket its celebration.
      const { screen } = router.visit.route;
      if (screen !== 'play' && screen !== 'result') busy = false;
      untrack(reloadIfSafe);
    });
    $effect(() => {
      if (storage.problem) untrack(reloadIfSafe);
      else dropCarried();
    });
  });
}
