import { languages } from '../../src/messages/languages.ts';
import { table } from '../support/bug-watch.ts';
import { speak, t } from '../support/messages.ts';
import { visitUntilOffline } from '../support/phones.ts';
import { startRound } from '../support/player.ts';
import { button, cellContents, expect, stat, test } from '../support/test.ts';
import { settle } from '../support/tour/index.ts';
import { bugs } from './players/bugs.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

const root = (page) => page.locator('html');

test.afterEach(() => speak('en'));

test('the browser’s list chooses one language, and no English is ever painted', async ({
  page,
}) => {
  speak('ar');
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'languages', { value: ['sw-KE', 'ar-EG', 'de'] });
    window.painted = new Set();
    const look = () => {
      if (document.body?.innerText.trim()) {
        const { lang, dir } = document.documentElement;
        window.painted.add(`${lang} ${dir} ${/Flood/.test(document.body.innerText)}`);
      }
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: 'layout-shift', buffered: true });
  });
  await page.goto('./');
  await expect(button(page, t('ride.start'))).toBeVisible();
  await settle(page);
  expect(await page.evaluate(() => [[...window.painted], window.shift])).toEqual([
    ['ar rtl false'],
    0,
  ]);
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /\/(\w\w)-(core|home)-/.exec(name)?.[1] ?? []),
  );
  expect(new Set(loaded)).toEqual(new Set(['ar']));
});

test.describe('stored for offline play', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Language changes every word at once, offline and in mid-game, and is remembered', async ({
    page,
    context,
    site,
    errors,
  }) => {
    errors.allow(/fetching the script|ERR_CONNECTION_REFUSED/);
    await visitUntilOffline(page);
    await site.stop();
    await startRound(page, flood);
    await flood.move(page);
    const other = await context.newPage();
    await other.goto('#/settings');
    for (const [tag, name] of Object.entries(languages).reverse()) {
      await other.getByRole('combobox', { name: t('settings.language') }).selectOption(tag);
      speak(tag);
      await expect(other.getByRole('option', { selected: true })).toHaveText(name);
      await expect(other).toHaveTitle(RegExp(t('title.settings')));
      await expect(root(page)).toHaveAttribute('dir', tag === 'ar' ? 'rtl' : 'ltr');
      await expect(button(page, t('play.undo'))).toBeVisible();
    }
    await other.getByRole('combobox').selectOption('ja');
    speak('ja');
    await expect(root(page)).toHaveAttribute('lang', 'ja');
    await page.reload();
    await expect(button(page, t('play.undo'))).toBeVisible();
    await expect(stat(page, 'moves')).toHaveText('1');
  });
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('the 404 page and the message for an old browser are translated', async ({
    page,
    errors,
  }) => {
    speak('de');
    errors.allow(/status of 404/);
    await page.goto('nowhere');
    await expect(page.getByRole('link')).toHaveText(t('static.notFound.back'));
    await page.addInitScript('delete Array.prototype.toSorted');
    await page.goto('./');
    await expect(page.getByRole('alert')).toHaveText(t('static.tooOld'));
  });
});

for (const [locale, month, firstColumn] of [
  ['fa-IR', 'January 2027', 7],
  ['en-US', 'January 2027', 6],
  ['en-GB', 'January 2027', 5],
  ['ar-EG', 'يناير 2027', 7],
] as const) {
  test.describe(`under ${locale}`, () => {
    test.use({ locale });

    test('the calendar is Gregorian, and its weeks start on the region’s day', async ({ page }) => {
      await page.clock.setFixedTime('2027-01-15T12:00Z');
      await page.goto('#/progress');
      await expect(page.getByRole('heading', { name: month, exact: true })).toBeVisible();
      // The first of that month is a Friday.
      const first = page.locator('button[aria-pressed]').first();
      await expect(first).toHaveCSS('grid-column-start', `${firstColumn}`);
    });
  });
}

/** Where two neighbours on a board are drawn, the first of which belongs on the left. */
async function leftAndRight(page, player): Promise<number[]> {
  if (player === bugs) {
    // The table is a picture, which only a transform could turn round. This is where its edges land.
    return table(page)
      .locator('canvas')
      .first()
      .evaluate((canvas) => {
        let matrix = new DOMMatrix();
        for (let one = canvas; one; one = one.parentElement) {
          const { transform, scale } = getComputedStyle(one);
          matrix = new DOMMatrix(transform).scale(parseFloat(scale) || 1).multiply(matrix);
        }
        return [0, canvas.clientWidth].map((x) => matrix.transformPoint({ x }).x);
      });
  }
  const keys = page.getByRole('gridcell').or(page.getByRole('button', { name: /^[12]$/ }));
  return Promise.all([0, 1].map(async (at) => (await keys.nth(at).boundingBox()).x));
}

test.describe('in Arabic', () => {
  test.use({ locale: 'ar' });
  test.beforeEach(() => speak('ar'));

  for (const player of players) {
    test(`${player.id} takes a move by touch, on a board that is not mirrored`, async ({
      page,
    }) => {
      await page.goto(`#/${player.id}/deal/1/${player.link}`);
      await player.ready(page);
      const before = await player.position(page);
      await player.move(page);
      expect(await player.position(page)).not.toEqual(before);
      const [first, second] = await leftAndRight(page, player);
      expect(first).toBeLessThan(second);
      const [pause, quit] = await Promise.all(
        [t('play.pause'), t('play.quit')].map((name) => button(page, name).boundingBox()),
      );
      expect(pause.x).toBeGreaterThan(quit.x);
    });
  }

  test('a tap on a Flood cell plays the colour that is drawn there', async ({ page }) => {
    await page.goto(`#/flood/deal/1/${flood.link}`);
    await flood.ready(page);
    const topRight = (await cellContents(page))[3];
    const { x, y, width, height } = await page.getByRole('grid').boundingBox();
    await page.touchscreen.tap(x + (width * 7) / 8, y + height / 8);
    await expect.poll(async () => (await cellContents(page))[0]).toContain(topRight);
  });
});

for (const tag of ['en-US@posix', 'C']) {
  test(`a browser that gives its language as ${tag} saves games, and shows dates`, async ({
    page,
  }) => {
    await page.addInitScript((tag) => {
      Object.defineProperties(navigator, { language: { value: tag }, languages: { value: [tag] } });
    }, tag);
    await page.goto(`#/flood/deal/1/${flood.link}`);
    await flood.ready(page);
    await flood.move(page);
    await page.reload();
    await expect(stat(page, 'moves')).toHaveText('1');
    for (const path of ['', 'ride', 'progress', 'friends', 'settings']) {
      await page.goto(`#/${path}`);
      await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(
        t('trouble.crashed.title'),
      );
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
  });
}
