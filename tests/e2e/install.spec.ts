import { t } from '../support/messages.ts';
import { visitUntilOffline } from '../support/phones.ts';
import { test } from '../support/profile.ts';
import { button, dialog, expect, stat } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

test.use({ serviceWorkers: 'allow' });

test('the app installs, and a game goes on with no network after the browser restarts', async ({
  profile,
  site,
}) => {
  const first = await profile.launch();
  await visitUntilOffline(first.page, site.url);
  const session = await first.context.newCDPSession(first.page);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  await first.page.goto(`${site.url}#/flood`);
  await flood.choose(first.page);
  await button(first.page, 'Start').tap();
  for (let move = 0; move < 3; move++) await flood.move(first.page);
  const left = await flood.position(first.page);
  await site.stop();
  await first.context.close();

  const { page } = await profile.launch();
  await page.goto(site.url);
  await page.getByRole('button', { name: /^Continue/ }).tap();
  await expect(stat(page, 'moves')).toHaveText('3');
  expect(await flood.position(page)).toEqual(left);

  await flood.finish(page, 'touch');
  const moves = await stat(page, 'moves').textContent();
  await dialog(page).getByLabel('Name').fill('Ada');
  await button(dialog(page), 'Save score').tap();
  await expect(page.getByRole('heading', { name: 'Best scores' })).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([
    new RegExp(`Ada\\s+${moves} moves, perfect`),
  ]);
});

test('after one visit to Home, every screen works with the server stopped', async ({
  page,
  site,
}) => {
  await visitUntilOffline(page);
  await site.stop();
  const heading = page.getByRole('heading', { level: 1 });
  const screens = [
    ['settings', 'Settings'],
    ['about', 'About'],
    ['progress', 'Progress'],
    ['nowhere', 'Page not found'],
    ...players.flatMap(({ id, name }) => [
      [id, name],
      [`${id}/rules`, 'Rules'],
      [`${id}/controls`, 'Controls'],
      [`${id}/scores`, 'Best scores'],
    ]),
  ];
  for (const [path, title] of screens) {
    await page.goto(`#/${path}`);
    await expect(heading).toHaveText(title);
  }

  for (const player of players) {
    await page.goto(`#/${player.id}/daily`);
    await expect(heading).toHaveText(player.name);
    await page.reload();
    await player.ready(page);
    await player.move(page);
  }
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.finish(page, 'touch');
  await button(dialog(page), 'Share').tap();
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  expect(
    await page.evaluate(() => document.fonts.load('600 1em Kanit').then(({ length }) => length)),
  ).toBe(1);
});

test('with no network, a wrong address inside the app leads back to it', async ({ page, site }) => {
  await visitUntilOffline(page);
  await site.stop();
  await page.goto('no/such/page');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) Safari/604.1' });
  test.beforeEach(({ page }) =>
    page.addInitScript(
      'addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation())',
    ),
  );

  test('Install lists the steps, with where Share hides and the switch to leave on', async ({
    page,
  }) => {
    await page.goto('./');
    await button(page, 'Install').tap();
    await expect(page.getByRole('dialog')).toHaveAccessibleName(t('home.install'));
    await expect(dialog(page).getByRole('listitem')).toContainText([
      /Share.*More/,
      /Add to Home Screen/,
      /Open as Web App/,
    ]);
  });

  test('the installed app knows it without the media query, and offers no Install', async ({
    page,
  }) => {
    await page.addInitScript('navigator.standalone = true');
    await visitUntilOffline(page);
    await expect(button(page, 'Install')).toBeHidden();
    await page.goto('#/settings');
    await expect(page.getByText('is installed on this device')).toBeVisible();
  });
});
