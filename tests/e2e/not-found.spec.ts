import { violations } from '../support/axe.ts';
import { visitUntilOffline } from '../support/phones.ts';
import { serveSite } from '../support/site.ts';
import { expect, test } from '../support/test.ts';
import { flood, readBoard } from './players/flood.ts';

test.use({ serviceWorkers: 'allow' });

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

const deal = `flood/deal/1/${flood.link}`;
const challenge = `${deal}?from=A+%26+Zo%C3%AB&result=won&moves=7&best=7&left=0&ms=9000`;

const mangled = [
  [`%23/${deal}`, deal],
  [`%23/${challenge}`, challenge],
  [`index.html%23/${deal}`, deal],
  [encodeURIComponent(`#/${challenge}`), challenge],
  [encodeURIComponent(encodeURIComponent(`#/${deal}`)), deal],
  [`?fbclid=1%23/${deal}`, deal],
  [`#${encodeURIComponent(`/${challenge}`)}`, challenge],
  [`#/${challenge.replaceAll('&', '&amp;')}`, challenge],
  [`#/${deal.replaceAll('/', '/\u200b')}`, deal],
  [`#/${deal}).`, deal],
  [`#/${challenge}…”`, challenge],
];

async function expectMangledLinksToOpen(page) {
  for (const [link, path] of mangled) {
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page.getByRole('grid'), link).toBeVisible();
    expect(new URL(page.url()).hash).toBe(`#/${path}`);
  }
  expect(await readBoard(page)).toBe(flood.link);
}

test.describe('on a first visit', () => {
  test.use({ serviceWorkers: 'block' });

  test('a link that a chat app has mangled opens its deal', async ({ page, errors }) => {
    errors.allow(/ERR_ABORTED/);
    await expectMangledLinksToOpen(page);
  });
});

test('with no network, a link that a chat app has mangled opens its deal', async ({
  page,
  site,
  errors,
}) => {
  errors.allow(/error occurred when fetching the script/);
  await visitUntilOffline(page);
  await site.stop();
  await expectMangledLinksToOpen(page);

  await page.goto('#/');
  await page.goto(`#/${deal}!`);
  await expect(page.getByRole('grid')).toBeVisible();
});
