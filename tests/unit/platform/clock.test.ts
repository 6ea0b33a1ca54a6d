import { afterEach, expect, test, vi } from 'vitest';
import { afterRunning } from '../../../src/platform/clock.ts';

afterEach(() => vi.useRealTimers());

test('a time-out counts the time in which the app ran, and not a suspension', () => {
  vi.useFakeTimers();
  const [timedOut, cancelled] = [vi.fn(), vi.fn()];
  afterRunning(4000, timedOut);
  // However long an app was suspended, each timer that it had set fires once as it wakes.
  vi.runOnlyPendingTimers();
  const cancel = afterRunning(4000, cancelled);
  vi.advanceTimersByTime(3000);
  expect(timedOut).not.toHaveBeenCalled();
  cancel();
  vi.advanceTimersByTime(60_000);
  expect([timedOut, cancelled].map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
});
