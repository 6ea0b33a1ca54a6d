export const TIME_OUT_STEP_MS = 500;

/** The minutes that this device's clock is ahead of UTC at an instant. */
export const zoneAt = (at: number): number => -Math.round(new Date(at).getTimezoneOffset()) || 0;

/** The wall clock. It dates things, and never times them. */
export function now(): { at: number; zone: number } {
  const at = Math.max(0, Math.floor(Date.now()));
  return { at, zone: zoneAt(at) };
}

/**
 * A time-out that counts only time in which the app ran. One long timer would fire as a suspended
 * app wakes, before what it waits for could answer, so this takes short steps. Returns its canceller.
 */
export function afterRunning(ms: number, callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function wait(left: number) {
    timer = setTimeout(
      () => (left > TIME_OUT_STEP_MS ? wait(left - TIME_OUT_STEP_MS) : callback()),
      TIME_OUT_STEP_MS,
    );
  }
  wait(ms);
  return () => clearTimeout(timer);
}
