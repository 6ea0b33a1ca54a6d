// Once WebKit's storage process has ended, only a reload opens the database again. So whatever is
// unsaved is carried across any reload, and that one is made when it interrupts nothing.
import { untrack } from 'svelte';
import { packUnsaved } from '../storage/carry.ts';
import { dialogs } from '../ui/dialogs.svelte.ts';
import { reloadIfOnline } from './reload.ts';
import { router } from './router.svelte.ts';
import { storage, store } from './store.svelte.ts';

const KEY = 'fivestop.unsaved';

/** A page that came from such a reload waits this long before it makes another. */
const CALM_MS = 30_000;

/** Undefined where the browser refuses. */
function withSession<Value>(use: (session: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function carry(): boolean {
  const text = packUnsaved(store);
  withSession((session) => session.setItem(KEY, text));
  return withSession((session) => session.getItem(KEY)) === text;
}

const dropCarried = () => withSession((session) => session.removeItem(KEY));

/** Await it before anything reads the store. */
export async function watchStorage(): Promise<void> {
  const carried = withSession((session) => session.getItem(KEY)) ?? null;
  if (carried) (await import('../storage/resend.ts')).resendUnsaved(store, carried);
  dropCarried();

  /** Whether the player has done anything on this screen since it came into view. */
  let busy = false;

  function reloadIfSafe() {
    if (storage.problem !== 'lost' || busy || dialogs.count) return;
    if (carried && performance.now() < CALM_MS) return;
    if (carry()) reloadIfOnline();
  }

  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (busy = true), { capture: true });
  }
  addEventListener('pagehide', () => storage.problem && carry());
  document.addEventListener('visibilitychange', () => {
    busy = false;
    if (!document.hidden) reloadIfSafe();
    // A page in the background can be ended with no pagehide, once its board has logged the pause.
    else if (storage.problem) setTimeout(carry);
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
