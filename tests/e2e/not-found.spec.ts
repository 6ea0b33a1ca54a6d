import { violations } from '../support/axe.ts';
import { serveSite } from '../support/site.ts';
import { expect, test } from '../support/test.ts';

const wayBack = (page) => page.getByRole('link', { name: 'Back to Fivestop' });

test.beforeEach(({ errors }) => errors.allow(/status of 404/));

for (const base of ['/', '/some one/apps/fivestop/']) {
  test(`404.html leads back to an app at ${base} from any depth`, async ({ page }) => {
    const site = await serveSite({ base: encodeURI(base) });
    try {
      for (const path of ['nope', 'flood/', 'assets/old.js', 'a//b/c.html?d=/e/#/f']) {
        expect((await page.goto(site.url + path)).status()).toBe(404);
        await expect(page.getByRole('heading')).toHaveText('Page not found');
        await expect(wayBack(page)).toHaveAttribute('href', site.url);
      }
      await wayBack(page).tap();
      await expect(page.getByRole('link', { name: /Flood/ }).first()).toBeVisible();
    } finally {
      await site.stop();
    }
  });
}

test("404.html passes over another app's folder", async ({ page, site }) => {
  await page.route('**/other/manifest.webmanifest', (route) =>
    route.fulfill({ json: { name: 'Other' } }),
  );
  await page.goto('other/nope');
  await expect(wayBack(page)).toHaveAttribute('href', site.url);
});

for (const [colorScheme, paper] of [
  ['light', 'rgb(250, 247, 242)'],
  ['dark', 'rgb(20, 22, 28)'],
]) {
  test(`404.html has a ${colorScheme} theme that axe finds no fault in`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('nope');
    await expect(wayBack(page)).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('background-color', paper);
    expect(await violations(page)).toEqual([]);
  });
}
