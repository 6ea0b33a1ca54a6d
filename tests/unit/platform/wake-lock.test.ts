import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAwake } from '../../../src/platform/wake-lock.ts';

const MINUTE = 60_000;
let page: EventTarget;
let held: Set<{ release(): void }>;
let refusing: boolean;

async function request() {
  if (refusing) throw new DOMException('The battery is low.', 'NotAllowedError');
  const sentinel = Object.assign(new EventTarget(), {
    release() {
      held.delete(sentinel);
      sentinel.dispatchEvent(new Event('release'));
    },
  });
  held.add(sentinel);
  return sentinel;
}

/** How many locks are held once `ms` have passed. */
const locksAfter = (ms = 0) => vi.advanceTimersByTimeAsync(ms).then(() => held.size);
const tap = () => page.dispatchEvent(new Event('pointerup'));

beforeEach(() => {
  [page, held, refusing] = [new EventTarget(), new Set(), false];
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { wakeLock: { request } });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('it lets go after three idle minutes, and takes hold again at the next tap', async () => {
  keepAwake();
  expect(await locksAfter(2 * MINUTE)).toBe(1);
  tap();
  expect(await locksAfter(3 * MINUTE - 1)).toBe(1);
  expect(await locksAfter(1)).toBe(0);
  tap();
  expect(await locksAfter()).toBe(1);
});

test('a lock that is granted after the board has gone is let go', async () => {
  keepAwake()();
  expect(await locksAfter()).toBe(0);
});

test('a lock that was refused, or taken back, is asked for again at the next tap', async () => {
  refusing = true;
  keepAwake();
  expect(await locksAfter()).toBe(0);
  refusing = false;
  for (let times = 0; times < 2; times++) {
    tap();
    expect(await locksAfter()).toBe(1);
    for (const sentinel of held) sentinel.release();
  }
});

test('a browser with no wake lock is left alone', () => {
  vi.stubGlobal('navigator', {});
  keepAwake();
  expect(vi.getTimerCount()).toBe(0);
});
