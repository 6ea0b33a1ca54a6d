export interface Countdown {
  readonly leftMs: number;
  /** Starts it, or goes on with the time that was left. Returns what holds it, as an effect does. */
  run(): () => void;
}

/** A timer that a dialog can hold. It reads the monotonic clock, which no setting can move. */
export function countdown(totalMs: number, done: () => void): Countdown {
  let bankedMs = totalMs;
  let since: number | null = null;
  const leftMs = () => Math.max(0, bankedMs - (since === null ? 0 : performance.now() - since));

  return {
    get leftMs() {
      return leftMs();
    },
    run() {
      since = performance.now();
      const timer = setTimeout(done, bankedMs);
      return () => {
        clearTimeout(timer);
        bankedMs = leftMs();
        since = null;
      };
    },
  };
}
