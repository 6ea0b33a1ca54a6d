/** After this long with no tap or key, the phone has been put down. */
const IDLE_MS = 3 * 60_000;

export const canKeepAwake = (): boolean => 'wakeLock' in navigator;

/**
 * Keeps the screen on until the returned function is called, as an effect does. It lets go while the
 * player is idle, and takes hold again at their next tap or key.
 */
export function keepAwake(): () => void {
  if (!canKeepAwake()) return () => {};
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function hold() {
    clearTimeout(idle);
    idle = setTimeout(release, IDLE_MS);
    if (lock) return;
    const forget = (): undefined => {
      if (lock === asked) lock = undefined;
    };
    // The browser may refuse, or take the lock back, as it does on a low battery or a hidden page.
    const asked: Promise<WakeLockSentinel | undefined> = navigator.wakeLock
      .request('screen')
      .then((sentinel) => {
        sentinel.addEventListener('release', forget);
        return sentinel;
      }, forget);
    lock = asked;
  }

  function release() {
    clearTimeout(idle);
    void lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }

  const listening = new AbortController();
  // A screen reader sends only the click.
  for (const type of ['pointerup', 'click', 'keydown']) {
    addEventListener(type, hold, { capture: true, signal: listening.signal });
  }
  hold();
  return () => {
    listening.abort();
    release();
  };
}
