import { COLOUR_RULES, violations } from '../support/axe.ts';
import { phone } from '../support/browser.ts';
import { layoutFaults } from '../support/layout.ts';
import { untilKanit } from '../support/loading.ts';
import { speak, t } from '../support/messages.ts';
import { controlsOutOfReach, ZOOMED } from '../support/reach.ts';
import { strayTexts } from '../support/stray-words.ts';
import { button, expect, test } from '../support/test.ts';
import { legs, settle, sizes, useLanguage, useTextSize, useTheme } from '../support/tour/index.ts';
import { players } from './players/index.ts';

const focusIsLost = (page) => page.evaluate(() => document.activeElement === document.body);

/** The longest words, the widest letters, and lines that break anywhere. */
const HARD_LANGUAGES = ['de', 'ru', 'ja'];

async function checkLayout(page, where: string, options?) {
  await settle(page);
  expect.soft(await layoutFaults(page, options), where).toEqual([]);
}

async function checkLanguages(page, scene: string) {
  await page.setViewportSize(sizes[0]);
  await checkLayout(page, `${scene}, ar`);
  for (const tag of HARD_LANGUAGES) {
    await useLanguage(page, tag);
    await checkLayout(page, `${scene}, ${tag}`);
  }
}

async function checkSizes(page, session, scene: string) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await checkLayout(page, `${scene} at ${size.width}×${size.height}`);
  }
  await page.setViewportSize(ZOOMED);
  await settle(page);
  expect.soft(await controlsOutOfReach(page), `${scene}, zoomed`).toEqual([]);
  await page.setViewportSize(phone.viewport);
  await useTextSize(session, 2);
  await checkLayout(page, `${scene}, 200% text`, { mayScroll: true });
  await useTextSize(session, 1);
}

async function checkWithAxe(page, scene: string) {
  for (const theme of ['dark', 'light'] as const) {
    await useTheme(page, theme);
    await settle(page);
    const rules = theme === 'dark' ? COLOUR_RULES : undefined;
    expect.soft(await violations(page, rules), `${scene}, ${theme}`).toEqual([]);
  }
}

// The tour is walked once, in Arabic: every control is then used right to left, and a word that is not
// from the catalogue stands out. Each scene changes to the other languages and back.
test.describe('on the tour', () => {
  test.use({ locale: 'ar' });
  test.beforeEach(() => speak('ar'));
  test.afterEach(() => speak('en'));

  for (const [leg, walk] of Object.entries(legs)) {
    test(`every screen of ${leg} holds the focus, is translated, fits and passes axe`, async ({
      page,
      context,
    }) => {
      test.slow();
      const session = await context.newCDPSession(page);
      await walk(page, async (scene) => {
        expect.soft(await focusIsLost(page), `${scene}: focus fell to the page`).toBe(false);
        expect.soft(await strayTexts(page), `${scene}: stray words`).toEqual([]);
        await checkLanguages(page, scene);
        await useLanguage(page, 'en');
        await checkSizes(page, session, scene);
        await checkWithAxe(page, scene);
        await useLanguage(page, 'ar');
      });
    });
  }
});

test('the check of words finds English in a text and in a name, and passes Arabic', async ({
  page,
}) => {
  await page.setContent('<p>رمز QR Ada</p><p>Undo</p><b aria-label="Quit"></b><p>Flood</p>');
  expect(await strayTexts(page)).toEqual(['Undo', 'Quit', 'Flood']);
});

test('the layout check finds a small control, a broken word and an overflow', async ({ page }) => {
  await page.setContent(`
    <meta name="viewport" content="width=device-width, minimum-scale=1">
    <button style="width: 30px; height: 50px"></button>
    <p style="width: 2em; overflow-wrap: anywhere">Continue</p>
    <p style="width: 500px">Wide</p>`);
  expect(await layoutFaults(page)).toEqual([
    'The page scrolls sideways',
    '<button> “” is 30.0×50.0 px',
    '“Continue” breaks across lines',
    '<p> “Wide” is off screen',
  ]);
});

test('the layout check finds text that is overlapped, and none that is only close', async ({
  page,
}) => {
  await page.setContent(`
    <style>p { margin: 0; font: 20px/1.1 sans-serif } div { height: 20px; background: red }</style>
    <p>Covered</p><div style="position: relative; margin-top: -8px"></div>
    <p>One</p><p style="margin-top: -12px">Two</p>
    <p>Close</p><p style="background: pink"><b>Backed</b></p>
    <section style="height: 22px; overflow: auto"><p>Shown</p><p>Scrolled away</p></section>
    <div></div>`);
  expect(await layoutFaults(page)).toEqual([
    '<p> “Covered” overlaps <div> “”',
    '<p> “One” overlaps <p> “Two”',
    '<p> “Two” overlaps <p> “One”',
  ]);
});

test('the layout check finds what is cut off, and controls that overlap', async ({ page }) => {
  await page.setContent(`
    <style>
      p, div { width: 80px; overflow: hidden; font: 20px/24px sans-serif }
      button { width: 50px; height: 50px }
    </style>
    <p style="white-space: nowrap; text-overflow: ellipsis"><b>Shortened text</b></p>
    <p style="height: 24px">Second line gone</p>
    <p style="height: 24px; overflow: auto">It only scrolls</p>
    <div style="height: 30px"><button aria-label="Half"></button></div>
    <button aria-label="Under"></button><button aria-label="Over" style="margin-left: -9px"></button>`);
  expect(await layoutFaults(page)).toEqual([
    '<b> “Shortened text” is cut off',
    '<p> “Second line gone” is cut off',
    '<button> “Half” is cut off',
    '<button> “Under” overlaps <button> “Over”',
    '<button> “Over” overlaps <button> “Under”',
  ]);
});

test.describe('on the smallest phone, held sideways', () => {
  test.use({ viewport: { width: 568, height: 320 } });

  async function rowsOf(page, locator) {
    await untilKanit(page);
    await settle(page);
    return locator.evaluateAll(
      (all) => new Set(all.map((one) => Math.round(one.getBoundingClientRect().top))).size,
    );
  }

  test('Home’s links keep to one row', async ({ page }) => {
    await page.goto('./');
    expect(await rowsOf(page, page.getByRole('navigation').locator('a, button'))).toBe(1);
  });

  for (const { id, name } of players) {
    test(`${name}: a first daily fits, and the menu’s way out needs no scrolling`, async ({
      page,
    }) => {
      await page.goto(`#/${id}/daily`);
      await page.locator('[data-board]').waitFor();
      await untilKanit(page);
      await settle(page);
      expect.soft(await layoutFaults(page)).toEqual([]);
      await button(page, t('play.pause')).tap();
      await expect(button(page, t('common.allGames'))).toBeInViewport({ ratio: 1 });
    });
  }
});
