import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { readCell } from './cells.ts';
import { skipWaits } from './hurry.ts';
import { sabotagePages } from './sabotage.ts';
import { serveSite } from './site.ts';
import { tapLikeAPerson } from './taps.ts';

/** Collects a context's console errors and uncaught exceptions into `errors`. */
export function watchErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (error) => errors.push(error.error().stack ?? String(error.error())));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
  });
}

/**
 * Every browser test gets its own server (`site`), and fails on any console error. A test that
 * causes one on purpose names it: `errors.allow(/ERR_CONNECTION/)`.
 */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  browser: [
    ({ browser }, use) => use(browser.on('context', tapLikeAPerson).on('context', skipWaits)),
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  errors: [
    async ({ context }, use) => {
      const seen = [];
      const allowed = [];
      watchErrors(context, seen);
      await sabotagePages(context);
      await use({
        allow: (pattern) => allowed.push(pattern),
        watch: (other) => watchErrors(other, seen),
      });
      expect(seen.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** The button whose name is `name`, or goes on from it after a comma. */
export const button = (within, name: string) =>
  within.getByRole('button', { name: new RegExp(`^${name}([,،、，]|$)`) });

export const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });

export const stat = (page: Page, name: string) => page.locator(`[data-stat="${name}"]`);

/** The topmost dialog. */
export const dialog = (page: Page) => page.getByRole('dialog').last();

/** A closed dialog's entry leaves the history a moment later, which would undo a `goto` made meanwhile. */
export const untilHistoryFollows = (page: Page) =>
  expect
    .poll(() =>
      page.evaluate(() => {
        const ticket = Number(location.hash.startsWith('#/result/'));
        const open = document.querySelectorAll('dialog[open]').length - ticket;
        return history.state.trail.filter(({ dialog }) => dialog).length <= Math.max(0, open);
      }),
    )
    .toBe(true);

/** The board's own status line. */
export const status = (page: Page) => page.getByRole('main').getByRole('status').first();

/** What each cell of the board holds, in reading order: its name after the row and column. */
export async function cellContents(page: Page): Promise<string[]> {
  const labels = await page
    .getByRole('grid')
    .first()
    .evaluate(async (grid) => {
      // Flood names its cells once a move is painted. A test's clock may hold `requestAnimationFrame`.
      await grid.animate(null, 1).finished;
      const { port1, port2 } = new MessageChannel();
      await new Promise((done) => ((port1.onmessage = done), port2.postMessage(null)));
      port1.close();
      return [...grid.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel);
    });
  return labels.map((label) => readCell(label).content);
}
