// Plays Tap Tap Bug under a stopped clock, so that a busy machine changes nothing.
import { drawn, screenPoints, table, watchTable } from './bug-watch.ts';
import { t } from './messages.ts';
import { button, expect, status } from './test.ts';

/** Runs in the page. Frames come by the page's clock, as often as `frameMs` says. */
function timeFrames() {
  globalThis.frameMs = 16;
  globalThis.requestAnimationFrame = (run) => setTimeout(() => run(performance.now()), frameMs);
  globalThis.cancelAnimationFrame = (id) => clearTimeout(id);
}

/** Lets time pass in the longest frames that the game takes, which is six times less to draw. */
export async function skip(page, ms) {
  await page.evaluate('frameMs = 100');
  await page.clock.runFor(ms);
  await page.evaluate('frameMs = 16');
}

/** Opens a route with the clock stopped, so that time passes only by `page.clock.runFor`. */
export async function open(page, route) {
  await page.clock.install({ time: 0 });
  await page.addInitScript(timeFrames);
  await page.goto(`#/bugs${route}`);
  await expect(button(page, t('play.start'))).toBeVisible();
  await page.clock.pauseAt(600_000);
  await watchTable(page);
}

export async function countDown(page) {
  for (const count of [3, 2, 1]) {
    await expect(status(page)).toContainText(t('bugs.spoken.countdown', { count }));
    await page.clock.runFor(800);
  }
}

/** Plays a link's text, or a station's number, for so long. */
export async function play(page, deal: string | number, ms) {
  await open(page, typeof deal === 'number' ? `/line/${deal}` : `/deal/1/${deal}`);
  await button(page, t('play.start')).click();
  await countDown(page);
  await page.clock.runFor(ms);
}

export async function tap(page, place) {
  const { x, y } = (await screenPoints(page))(place);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(16);
}

export const meeting = (page, name) => page.getByRole('group', { name, exact: true });

/** Presses Continue until the table is back: the menu and the board may each ask for it. */
export async function carryOn(page) {
  const offer = page.getByRole('button', { name: new RegExp(`^${t('common.continue')}`) });
  await watchTable(page);
  await expect(async () => {
    if (!(await table(page).isVisible())) await offer.click({ timeout: 5000 });
    await expect(table(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect.poll(async () => (await drawn(page)).foods.length).toBeGreaterThan(0);
}

/** Lets time pass until the ticket is up, past any new creatures, and then sets the clock going. */
export async function untilTicket(page) {
  while (!page.url().includes('/result/')) {
    await skip(page, 2000);
    const onward = button(page.getByRole('group'), t('common.continue'));
    if (await onward.isVisible()) await onward.press('Enter');
  }
  await page.clock.resume();
  await expect(page.getByRole('dialog')).toBeVisible();
}
