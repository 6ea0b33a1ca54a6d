// Data in format 3 must open for good. If one of these fails, fix the app, not the test.
import { exportBackup } from '../support/history.ts';
import { expectScreen, readFixture, sourcesOf } from '../support/released.ts';
import { expect, test } from '../support/test.ts';

const { taken, routes, links, answer } = readFixture(3, 'screens');

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.setFixedTime(taken));

for (const [source, load] of Object.entries(sourcesOf(3))) {
  test(`a version 3 ${source} has its ratings, trip, friends, guests and duels`, async ({
    page,
    errors,
  }) => {
    await load(page, errors);
    await page.goto('./#/settings');
    const exported = JSON.parse(await exportBackup(page));
    const { settings, rounds, results, friends, meetings } = readFixture(3, 'backup');
    expect(exported).toMatchObject({ settings, rounds, results, friends, meetings });

    for (const [route, screen] of Object.entries(routes)) await expectScreen(page, route, screen);
    const { link, ...screen } = answer;
    await expectScreen(page, new URL(link).hash, screen);
  });
}

test('each version 3 link opens its deal, and its result is checked', async ({ page }) => {
  for (const [name, link] of Object.entries(readFixture(3, 'links'))) {
    await expectScreen(page, new URL(link).hash, links[name]);
  }
});
