// Data in format 2 must open for good. If one of these fails, fix the app, not the test.
import { exportBackup } from '../support/history.ts';
import { expectScreen, readFixture, sourcesOf } from '../support/released.ts';
import { expect, test } from '../support/test.ts';

const { taken, routes, links } = readFixture(2, 'screens');

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.setFixedTime(taken));

for (const [source, load] of Object.entries(sourcesOf(2))) {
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
