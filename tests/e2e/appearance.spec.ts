// What the browser, or a setting, does to a screen that is already drawn.
import { untilKanit } from '../support/loading.ts';
import { t } from '../support/messages.ts';
import { centreOf } from '../support/taps.ts';
import { button, dialog, expect, radio, status, test } from '../support/test.ts';
import { settle } from '../support/tour/index.ts';
import { flood } from './players/flood.ts';
import { pairs } from './players/pairs.ts';

const MARK = '§';

/** Marks every text on the page as translated, by one of the ways that translators swap nodes. */
const translate = (page, way) =>
  page.evaluate(
    ([way, mark]) => {
      const walker = document.createTreeWalker(
        document.querySelector('#app'),
        NodeFilter.SHOW_TEXT,
      );
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data }) => data.trim() && !data.includes(mark))) {
        const words = new Text(mark + text.data);
        const font = document.createElement('font');
        font.append(words);
        if (way === 'insert, then remove') {
          text.before(font);
          text.remove();
        } else text.replaceWith(way === 'replace with a font' ? font : words);
      }
    },
    [way, MARK],
  );

/** The page's words as they would read with no translator. */
const wordsOn = async (page) => (await page.getByRole('main').textContent()).replaceAll(MARK, '');

for (const way of ['replace with a font', 'insert, then remove', 'replace with text']) {
  test(`a board reads the same under a translator (${way})`, async ({ page, browser, baseURL }) => {
    const plain = await browser.newPage({ baseURL });
    for (const one of [page, plain]) {
      await one.goto(`#/flood/deal/1/${flood.link}`);
      await flood.ready(one);
    }
    for (const key of ['6', '2', 'u', '5']) {
      await translate(page, way);
      await expect(page.getByRole('heading', { level: 1 })).toContainText(MARK);
      const before = await wordsOn(plain);
      for (const one of [page, plain]) await one.keyboard.press(key);
      await expect.poll(() => wordsOn(plain)).not.toBe(before);
      await expect.poll(async () => (await wordsOn(page)) === (await wordsOn(plain))).toBe(true);
    }
    await expect(status(page)).not.toBeEmpty();
    await plain.close();
  });
}

test('forced dark mode repaints nothing in the Light theme', async ({ page, context }) => {
  // A phone that forces dark mode also says that it prefers it.
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/settings');
  await radio(page, t('settings.theme.light')).check();
  await page.goto(`#/pairs/deal/1/${pairs.link}`);
  await page.getByRole('gridcell').first().tap();
  await untilKanit(page);
  await settle(page);
  const plain = await page.screenshot({ scale: 'css' });
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await settle(page);
  expect((await page.screenshot({ scale: 'css' })).equals(plain)).toBe(true);
});

test('a setting puts the controls on the left in landscape', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const controlsAreLeft = async () => {
    await page.goto(`#/flood/deal/1/${flood.link}`);
    const board = await centreOf(page.getByRole('grid'));
    return (await centreOf(button(page, t('play.hint')))).x < board.x;
  };
  expect(await controlsAreLeft()).toBe(false);
  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: t('settings.controlsLeft') }).check();
  await page.reload();
  expect(await controlsAreLeft()).toBe(true);
});

test('Settings hides Vibration where there is none', async ({ page }) => {
  const vibration = page.getByRole('checkbox', { name: t('settings.vibration') });
  await page.goto('#/settings');
  await expect(vibration).toBeVisible();
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await page.reload();
  await expect(page.getByRole('checkbox', { name: t('settings.awake') })).toBeChecked();
  await expect(vibration).toBeHidden();
});

test('a notice about one round leaves with it', async ({ page, context }) => {
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.ready(page);
  await flood.move(page);
  const other = await context.newPage();
  await other.goto('#/flood');
  await button(other, t('menu.quit')).tap();
  await button(dialog(other), t('menu.quit')).tap();
  await page.bringToFront();
  await expect(page.getByRole('alert')).toHaveText(t('play.tab.ended'));
  await page.goto('#/numbers');
  await expect(button(page, t('play.start'))).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test.describe('between screens', () => {
  /** From Home's card to a menu, by way of a first visit that loads the transitions. */
  async function openMenu(page, before = async () => {}) {
    await page.goto(`#/flood/deal/1/${flood.link}`);
    await flood.move(page);
    await button(page, t('play.pause')).tap();
    await button(page, t('common.allGames')).tap();
    const card = page.getByRole('listitem').first().getByRole('link');
    await card.waitFor();
    await page.waitForLoadState('networkidle');
    await settle(page);
    await before();
    await card.tap();
    await button(page, t('play.start')).waitFor();
  }

  /** Stops every animation at its start, as if the next tap came in that very frame. */
  const freeze = (page) => () =>
    page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...parts) {
        const animation = animate.apply(this, parts);
        animation.pause();
        return animation;
      };
    });

  const frozen = (page) =>
    page.evaluate(
      () => document.getAnimations().filter((one) => one.playState === 'paused').length,
    );

  test('a tap counts while the game’s colour is still on its way', async ({ page }) => {
    await openMenu(page, freeze(page));
    expect(await frozen(page)).toBeGreaterThan(1);
    await button(page, t('common.allGames')).tap();
    await expect(page).toHaveTitle(t('title.app'));
  });

  test('nothing moves with reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openMenu(page, freeze(page));
    expect(await frozen(page)).toBe(0);
  });
});
