/** The most time that one frame can add. A longer stall holds the game instead of hurrying it. */
const MAX_FRAME_MS = 100;

/** A rest shorter than this is not worth a timer. */
const MIN_REST_MS = 50;

/**
 * Calls `frame` on each animation frame with the time since the last. It answers with how long
 * nothing will move, and the loop sleeps that long, unless `wake` is called first.
 */
export function runFrames(frame: (ms: number) => number) {
  let request = requestAnimationFrame(run);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let last: number | undefined;
  let rest = 0;

  function run(now: number) {
    const ms = Math.min(now - (last ?? now), rest + MAX_FRAME_MS);
    last = now;
    rest = Math.max(0, frame(ms));
    if (rest < MIN_REST_MS) request = requestAnimationFrame(run);
    else if (rest < Infinity) timer = setTimeout(wake, rest);
  }

  function wake() {
    stop();
    request = requestAnimationFrame(run);
  }

  function stop() {
    clearTimeout(timer);
    cancelAnimationFrame(request);
  }

  return { wake, stop };
}
