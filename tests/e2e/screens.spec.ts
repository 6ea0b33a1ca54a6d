import { COLOUR_RULES, violations } from '../support/axe.ts';
import { phone } from '../support/browser.ts';
import { layoutFaults } from '../support/layout.ts';
import { untilKanit } from '../support/loading.ts';
import { t } from '../support/messages.ts';
import { button, expect, test } from '../support/test.ts';
import { legs, settle, sizes, useTextSize, useTheme } from '../support/tour/index.ts';
import { players } from './players/index.ts';

const focusIsLost = (page) => page.evaluate(() => document.activeElement === document.body);

for (const [leg, walk] of Object.entries(legs)) {
  test(`every screen of ${leg} passes axe, holds the focus and fits`, async ({ page, context }) => {
    test.slow();
    const session = await context.newCDPSession(page);
    await walk(page, async (scene) => {
      expect.soft(await focusIsLost(page), `${scene}: focus fell to the page`).toBe(false);
      for (const theme of ['dark', 'light'] as const) {
        await useTheme(page, theme);
        await settle(page);
        expect
          .soft(
            await violations(page, theme === 'dark' ? COLOUR_RULES : undefined),
            `${scene}, ${theme}`,
          )
          .toEqual([]);
      }
      for (const size of sizes) {
        await page.setViewportSize(size);
        await settle(page);
        expect
          .soft(await layoutFaults(page), `${scene} at ${size.width}×${size.height}`)
          .toEqual([]);
      }
      await page.setViewportSize(phone.viewport);
      await useTextSize(session, 2);
      await settle(page);
      expect.soft(await layoutFaults(page, { mayScroll: true }), `${scene}, 200% text`).toEqual([]);
      await useTextSize(session, 1);
    });
  });
}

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
      await page.locator('[data-stat]').first().waitFor();
      await untilKanit(page);
      await settle(page);
      expect.soft(await layoutFaults(page)).toEqual([]);
      await button(page, t('play.pause')).tap();
      await expect(button(page, t('core.allGames'))).toBeInViewport({ ratio: 1 });
    });
  }
});
