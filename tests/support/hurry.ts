// Speeds up a page's own clock while a test has nothing to do but wait for a game.
import type { BrowserContext, Page } from '@playwright/test';
import { TIME_OUT_STEP_MS } from '../../src/platform/clock.ts';

/** Tap Tap Bug lets one frame add at most 100 ms, so any more would be lost. */
const RATE = 6;

/** Runs in the page. Long timers keep their time, and so do the steps of a wait for storage or a worker. */
function installHurry([rate, step]: number[]) {
  if (globalThis.hurried) return;
  const hurried = (globalThis.hurried = { timers: false, frames: false });
  const { setTimeout, requestAnimationFrame } = globalThis;
  let gained = 0;
  let last = Infinity;
  globalThis.setTimeout = (run, ms, ...values) =>
    setTimeout(run, hurried.timers && ms <= 1000 && ms !== step ? Math.min(ms, 30) : ms, ...values);
  globalThis.requestAnimationFrame = (run) =>
    requestAnimationFrame((now) => {
      if (hurried.frames && now > last) gained += (rate - 1) * (now - last);
      last = now;
      run(now + gained);
    });
}

/** While `work` runs, short timers end sooner, or the time between frames counts for more. */
export async function hurry(page: Page, what: 'timers' | 'frames', work: () => Promise<unknown>) {
  await page.evaluate(installHurry, [RATE, TIME_OUT_STEP_MS]);
  await page.evaluate(`hurried.${what} = true`);
  await work();
  await page.evaluate(`hurried.${what} = false`);
}

/** Runs in the page. A round's last moment sets its timer just before the address becomes the ticket's. */
function endTicketWaits(step: number) {
  const { setTimeout, clearTimeout } = globalThis;
  const shortcuts = new Map();
  globalThis.setTimeout = (run, ms, ...values) => {
    const timer = setTimeout(run, ms, ...values);
    function cutShort() {
      if (!/^#\/result\/[^/]+$/.test(location.hash)) return;
      clearTimeout(timer);
      run(...values);
    }
    if (ms > 100 && ms <= 1000 && ms !== step) shortcuts.set(timer, setTimeout(cutShort, 30));
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    clearTimeout(timer);
    clearTimeout(shortcuts.get(timer));
  };
}

/** Runs in the page. A tap would wait for a dialog to rise, or for a suggested button to stand still. */
function stillControls() {
  addEventListener('animationstart', ({ target }) => {
    if (target.matches('dialog, button')) for (const one of target.getAnimations()) one.finish();
  });
}

/**
 * Spares a test the waits that are there for a person's eye: for a control that moves, a board's last
 * moment, and the tapping to stop. A test of the last two installs `page.clock`, which keeps their time.
 */
export const skipWaits = (context: BrowserContext) =>
  // A context can be closed as soon as it is made.
  context
    .addInitScript(`(${endTicketWaits})(${TIME_OUT_STEP_MS}); (${stillControls})()`)
    .catch(() => {});
