// Speeds up a page's own clock while a test has nothing to do but wait for a game.
import type { Page } from '@playwright/test';

/** Tap Tap Bug lets one frame add at most 100 ms, so any more would be lost. */
const RATE = 6;

/** Runs in the page. Longer timers are the app's patience with storage or a worker, and keep their time. */
function installHurry(rate: number) {
  if (globalThis.hurried) return;
  const hurried = (globalThis.hurried = { timers: false, frames: false });
  const { setTimeout, requestAnimationFrame } = globalThis;
  let gained = 0;
  let last = Infinity;
  globalThis.setTimeout = (run, ms, ...values) =>
    setTimeout(run, hurried.timers && ms <= 1000 ? ms / rate : ms, ...values);
  globalThis.requestAnimationFrame = (run) =>
    requestAnimationFrame((now) => {
      if (hurried.frames && now > last) gained += (rate - 1) * (now - last);
      last = now;
      run(now + gained);
    });
}

/** While `work` runs, short timers end sooner, or the time between frames counts for more. */
export async function hurry(page: Page, what: 'timers' | 'frames', work: () => Promise<unknown>) {
  await page.evaluate(installHurry, RATE);
  await page.evaluate(`hurried.${what} = true`);
  await work();
  await page.evaluate(`hurried.${what} = false`);
}
