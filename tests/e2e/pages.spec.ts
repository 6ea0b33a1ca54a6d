// Routes, Home, the leaderboard and Settings.
import { backupOf, importBackup } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { visitUntilOffline } from '../support/phones.ts';
import { button, dialog, expect, radio, test } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1';
const title = (page) => page.getByRole('heading', { level: 1 });

test('each route has a heading and its own title, and fetches nothing from elsewhere', async ({
  page,
  context,
  site,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const pages = ['', '/rules', '/controls', '/scores', '/daily'];
  const paths = players.flatMap(({ id }) => pages.map((name) => id + name));
  const titles = [];
  for (const path of ['', 'settings', 'about', 'progress', 'flood/nothing', ...paths]) {
    await page.goto(`#/${path}`);
    await expect.poll(async () => titles.includes(await page.title()), path).toBe(false);
    await expect(title(page)).toHaveCount(1);
    await expect(page.getByRole('main')).toBeFocused();
    await expect(page.locator('a:not([href^="#/"])')).toHaveCount(0);
    titles.push(await page.title());
  }
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test('the policy blocks another origin and inline script', async ({ page, site, errors }) => {
  errors.allow(/Content Security Policy/);
  await page.goto('');
  // The test's own server, under another name.
  const elsewhere = site.url.replace('127.0.0.1', 'localhost');
  const blocked = await page.evaluate(async (url) => {
    const seen = [];
    const all = new Promise((done) =>
      addEventListener('securitypolicyviolation', ({ blockedURI }) => {
        if (seen.push(blockedURI) === 3) done(seen.sort());
      }),
    );
    fetch(url).catch(() => {});
    document.head.append(Object.assign(document.createElement('script'), { text: '1' }));
    setTimeout('1');
    return all;
  }, elsewhere);
  expect(blocked).toEqual(['eval', elsewhere, 'inline']);
});

test('an unknown route leads home, and play with no round leads to the menu', async ({ page }) => {
  await page.goto('#/chess');
  await expect(title(page)).toHaveText('Page not found');
  await page.getByRole('link', { name: 'All games' }).tap();
  await expect(page.getByRole('listitem')).toContainText(players.map(({ name }) => name));
  await page.goto('#/flood/play');
  await expect(button(page, 'Start')).toBeVisible();
});

test('Main menu leads to the game that a page was opened from, else Home', async ({ page }) => {
  await page.goto('#/recall');
  for (const name of ['Rules', 'Controls', 'Settings', 'About', 'Best scores']) {
    await button(page, name).tap();
    await expect(title(page)).toHaveText(name);
    await page.reload();
    await button(page, 'Main menu').tap();
    await expect(title(page)).toHaveText('Recall');
  }
  await button(page, 'All games').tap();
  await page.getByRole('link', { name: 'Settings' }).tap();
  await button(page, 'Main menu').tap();
  await expect(title(page)).toHaveText('Fivestop');
});

test('Controls lists shortcuts only on a desktop-sized screen', async ({ page }) => {
  await page.goto('#/numbers/controls');
  await expect(page.getByRole('heading', { name: 'Touch' })).toBeVisible();
  await expect(page.getByText('Remove fifth')).toBeHidden();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(page.getByText('Remove fifth')).toBeVisible();
});

test('a leaderboard holds the top ten, with assisted results last and no linked ones', async ({
  page,
}) => {
  const result = (score, more = {}) => ({
    id: `result-${score}`,
    game: 'recall',
    variant: 'growing',
    name: `Score ${score}.`,
    verdict: 'ended',
    facts: { score },
    assisted: false,
    activeMs: 1000,
    finishedAt: Date.UTC(2027, 0, 15, 12),
    ...more,
  });
  const results = [
    ...[4, 9, 1, 7, 3, 8, 2, 6, 5].map((score) => result(score)),
    ...[20, 21].map((score) => result(score, { assisted: true })),
    result(30, { origin: { kind: 'link', text: '' } }),
    result(40, { variant: 'fresh' }),
  ];
  await importBackup(page, backupOf({ results }));
  await page.goto('#/recall/scores');
  const rows = page.getByRole('listitem');
  await expect(rows).toHaveText(
    [9, 8, 7, 6, 5, 4, 3, 2, 1, 21].map((n) => RegExp(`Score ${n}\\.`)),
  );
  await expect(rows.last()).toContainText(/15 Jan 2027.*Assisted/s);
  await radio(page, 'Fresh').check();
  await expect(rows).toHaveText([/Score 40/]);
});

test('the theme and symbols follow Settings, from the first paint on', async ({ page, site }) => {
  const paper = page.locator('html');
  await page.goto('#/settings');
  await expect(paper).toHaveCSS('background-color', 'rgb(250, 247, 242)');
  await radio(page, 'Dark').check();
  await page.getByRole('checkbox', { name: 'Symbols on colours' }).uncheck();
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await expect(button(page, 'Sky')).toBeVisible();
  await expect(button(page, 'Sky').locator('svg')).toBeHidden();

  // With the app's script taken out, only the HTML can choose the theme.
  const bare = await page
    .context()
    .browser()
    .newPage({
      storageState: await page.context().storageState(),
    });
  await bare.route('**/*.js', () => {});
  await bare.goto(site.url, { waitUntil: 'commit' });
  await expect(title(bare)).toHaveText('Fivestop');
  await expect(bare.locator('html')).toHaveCSS('background-color', 'rgb(20, 22, 28)');
  await bare.close();
});

test('a move vibrates at first, and sounds once sound is on', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.cues = new Set();
    navigator.vibrate = () => !!window.cues.add('vibration');
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.cues.add('sound');
      start.call(this, when);
    };
  });
  async function expectCuesOfMove(cues) {
    await flood.ready(page);
    await page.evaluate(() => window.cues.clear());
    await flood.move(page);
    await expect.poll(() => page.evaluate(() => [...window.cues])).toEqual(cues);
  }
  const hasSynthesiser = () => site.requests.some((file) => file.includes('synth'));
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await expectCuesOfMove(['vibration']);
  expect(hasSynthesiser()).toBe(false);
  await button(page, 'Sound').tap();
  await expect.poll(hasSynthesiser).toBe(true);
  await expectCuesOfMove(['vibration', 'sound']);
  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: 'Vibration' }).uncheck();
  await page.keyboard.press('m');
  await page.goBack();
  await expectCuesOfMove([]);
});

test.describe('stored for offline play', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the manifest has shortcuts to the ride and each game, and screenshots that are not precached', async ({
    page,
    site,
  }) => {
    await visitUntilOffline(page);
    expect(site.requests.filter((file) => file.startsWith('screenshots'))).toEqual([]);

    const { shortcuts, screenshots, icons } = await (
      await page.request.get('manifest.webmanifest')
    ).json();
    const routes = ['ride', 'continue', ...players.map(({ id }) => id)];
    expect(shortcuts.map(({ url }) => url)).toEqual(routes.map((route) => `./#/${route}`));
    expect(new Set(screenshots.map((one) => one.form_factor))).toEqual(new Set(['narrow', 'wide']));
    for (const { src, sizes } of [...screenshots, ...icons]) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
    }
  });
});

test('Install appears when the browser offers it, and hands over to its prompt', async ({
  page,
}) => {
  await page.goto('');
  await expect(button(page, t('home.ride.start'))).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').tap();
  await expect(button(page, 'Install')).toBeHidden();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test.describe('on iOS', () => {
  test.use({ userAgent: IPHONE });

  test('Install shows the steps, and Settings warns of Safari’s own storage', async ({ page }) => {
    await page.goto('');
    await button(page, 'Install').tap();
    await expect(dialog(page)).toContainText('Add to Home Screen');
    await page.goto('#/settings');
    await expect(page.getByText('scores in Safari do not follow')).toBeVisible();
    await expect(page.getByText(/^Storage is (not )?persistent/)).toBeVisible();
  });
});
