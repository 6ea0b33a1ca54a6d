import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../support/until.ts';
import type { Browser } from './browsers.ts';

const DOUBLE_TAP_MS = 400;

/** In the page: the middle of a control that is ready for a tap, or null. */
function locate([selector, name]) {
  const named = new RegExp(`^${name}`);
  const control = [...document.querySelectorAll(selector)].find(
    (element) =>
      element.getAttribute('aria-disabled') !== 'true' &&
      named.test(element.getAttribute('aria-label') ?? element.textContent.trim()),
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const moving = document
    .getAnimations()
    .some(({ playState, effect }) => playState === 'running' && effect.target.contains(control));
  return !moving && control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** In the page: WebDriver reports no errors, so the page keeps its own list. */
function noteErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(`${reason}`));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
  console.error = (...parts) => errors.push(parts.join(' '));
}

/** In the page: waits behind every transaction that the app has begun. */
async function storageIdle() {
  // Opening a database that the app has not made yet would create an empty one.
  if (!(await indexedDB.databases()).length) return;
  const request = indexedDB.open('fivestop');
  await new Promise((done) => (request.onsuccess = done));
  const database = request.result;
  const last = database.transaction([...database.objectStoreNames], 'readwrite');
  last.objectStore('rounds').count();
  await new Promise((done) => (last.oncomplete = done));
  database.close();
}

/** The app in a browser, by what a player sees and taps. */
export function screenOf(browser: Browser, address: string) {
  let opened = false;

  // tsx wraps named functions in calls to `__name`, which a page lacks.
  const evaluate = (script, argument?) =>
    browser.run(`((__name) => (${script})(${JSON.stringify(argument)}))((f) => f)`);

  const texts = (selector: string): Promise<string[]> =>
    evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map(
          (element) => element.getAttribute('aria-label') ?? element.textContent.trim(),
        ),
      selector,
    );

  const find = (selector: string, name = '') =>
    until(`${selector} "${name}"`, () => evaluate(locate, [selector, name]));

  async function tap(selector: string, name = '') {
    // Any sooner, the app could take this for the second half of a double tap.
    await sleep(DOUBLE_TAP_MS);
    const { x, y } = await find(selector, name);
    await browser.click(x, y);
  }

  return {
    evaluate,
    texts,
    find,
    tap,
    click: browser.click,
    press: (name: string) => tap('button, a', name),
    choose: (name: string) => tap('label', name),
    errors: () => evaluate(() => window.errors),

    /** Loads the app afresh, as a launch does. */
    async open(route = '') {
      // WebKit would freeze an unfinished write with the page, and hold up the next page's.
      if (opened) await evaluate(storageIdle);
      opened = true;
      await browser.goto('about:blank');
      await browser.goto(`${address}#/${route}`);
      await evaluate(noteErrors);
    },
  };
}

export type Screen = ReturnType<typeof screenOf>;
