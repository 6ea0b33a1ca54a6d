/** For the parts of the app that go by presses, and not by clicks. */
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** A press this long after the one before is a new thought, and not part of a flurry. */
const FRESH_MS = 450;
/** The tapping has stopped once there has been no press for this long. */
const QUIET_MS = 700;

const listeners = new Set<(fresh: boolean) => void>();
let last = { stamp: -Infinity, heardAt: -Infinity };

/** The input layer reports every press on the page here. */
export function notePress({ timeStamp }: PointerEvent): void {
  const fresh = timeStamp - last.stamp > FRESH_MS;
  last = { stamp: timeStamp, heardAt: performance.now() };
  for (const listener of [...listeners]) listener(fresh);
}

function listen(listener: (fresh: boolean) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls back for each press, anywhere, that is not the tail of a flurry. Returns its remover. */
export const onFreshTap = (callback: () => void): (() => void) =>
  listen((fresh) => fresh && callback());

/** Calls back once the tapping has stopped, and no sooner than `leastMs`. Returns its canceller. */
export function whenTappingStops(leastMs: number, callback: () => void): () => void {
  const wait = (ms: number) =>
    setTimeout(() => {
      stopListening();
      callback();
    }, ms);
  let timer = wait(Math.max(leastMs, last.heardAt + QUIET_MS - performance.now()));
  const stopListening = listen(() => {
    clearTimeout(timer);
    timer = wait(Math.max(leastMs, QUIET_MS));
  });
  return () => {
    clearTimeout(timer);
    stopListening();
  };
}

/**
 * Reports every finger the moment that it comes down on an element, for a game of speed. The element
 * needs `touch-action: none`.
 */
export function everyPress(onpress: (event: PointerEvent) => void): Attachment<HTMLElement> {
  return (element) => on(element, 'pointerdown', (event) => event.button === 0 && onpress(event));
}
