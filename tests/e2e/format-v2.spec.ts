// Data in format 2 must open for good. If one of these fails, fix the app, not the test.
import { readFileSync } from 'node:fs';
import { exportBackup, importBackup } from '../support/history.ts';
import { figuresAndCells, fixturePath, installFixture, readFixture } from '../support/released.ts';
import { expect, test } from '../support/test.ts';

const { taken, routes, links } = readFixture(2, 'screens');

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.setFixedTime(taken));

async function expectScreen(page, route, { says, ...shown }) {
  await page.goto(`./${route}`);
  await expect.poll(() => figuresAndCells(page), { message: route }).toEqual(shown);
  if (says) await expect(page.locator('body')).toContainText(says);
}

const sources = {
  database: (page, errors) => installFixture(page, errors, 2),
  backup: (page) => importBackup(page, readFileSync(fixturePath(2, 'backup'))),
};

for (const [source, load] of Object.entries(sources)) {
  test(`a version 2 ${source} has all its rounds, tickets, ride and settings`, async ({
    page,
    errors,
  }) => {
    await load(page, errors);
    await page.goto('./#/settings');
    const exported = JSON.parse(await exportBackup(page));
    const { settings, results, rides, tried } = readFixture(2, 'backup');
    expect(exported).toMatchObject({ settings, rides, tried });
    const ids = (all) => all.map(({ id }) => id).sort();
    expect(ids(exported.results)).toEqual(ids(results));

    for (const [route, screen] of Object.entries(routes)) await expectScreen(page, route, screen);
  });
}

test('each version 2 link opens its deal, with the result to beat', async ({ page }) => {
  for (const [name, link] of Object.entries(readFixture(2, 'links'))) {
    await expectScreen(page, new URL(link).hash, links[name]);
  }
});
