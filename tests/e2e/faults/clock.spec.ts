import type { Page } from '@playwright/test';
import { expect, test } from '../../support/test.ts';
import { bugs } from '../players/bugs.ts';
import { flood, readStat } from '../players/flood.ts';
import { twoPlayers } from '../players/index.ts';
import { numbers } from '../players/numbers.ts';
import { begin, continueButton, exportBackup, linkOf, move, pause } from './steps.ts';

const HOUR = 3_600_000;

// Only `Date` moves, as when a device's time is set. Playwright's clock would move the timers too.
test.beforeEach(({ page }) =>
  page.addInitScript(`{
    const Real = Date;
    window.jumped = 0;
    window.Date = class extends Real {
      constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
      static now() { return Real.now() + jumped; }
    };
  }`),
);

const jump = (page: Page, ms: number) => page.evaluate(`jumped += ${ms}`);

for (const player of twoPlayers) {
  test(`${player.name}: time played ignores a clock that jumps forward and back`, async ({
    page,
  }) => {
    const started = performance.now();
    await begin(page, player);
    await jump(page, 30 * HOUR);
    await move(page, player);
    await jump(page, -100 * HOUR);
    await move(page, player);
    await pause(page);

    const [{ log }] = (await exportBackup(page)).rounds;
    const times = log.map(({ activeMs }) => activeMs);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times.at(-1)).toBeGreaterThan(0);
    expect(times.at(-1)).toBeLessThan(performance.now() - started);
  });
}

test('Tap Tap Bug’s countdown ignores a clock that jumps', async ({ page }) => {
  const started = performance.now();
  await page.goto(linkOf(bugs));
  await bugs.ready(page);
  for (const ms of [HOUR, -2 * HOUR]) {
    await jump(page, ms);
    const before = await readStat(page, 'time');
    await expect.poll(() => readStat(page, 'time')).toBeLessThan(before);
  }
  const gone = 60 - (await readStat(page, 'time'));
  expect(gone).toBeLessThan((performance.now() - started) / 1000);
});

test('Home continues the round played last, though the clock was set back before it', async ({
  page,
}) => {
  await begin(page, flood);
  await jump(page, -HOUR);
  await begin(page, numbers);
  await page.goto('#/');
  await expect(continueButton(page)).toContainText('Numbers');
});
