import { violations } from '../support/axe.ts';
import { phone } from '../support/browser.ts';
import { layoutFaults } from '../support/layout.ts';
import { expect, test } from '../support/test.ts';
import { legs, settle, sizes, useTextSize, useTheme } from '../support/tour/index.ts';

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
        expect.soft(await violations(page), `${scene}, ${theme}`).toEqual([]);
      }
      for (const size of sizes) {
        await page.setViewportSize(size);
        await settle(page);
        expect.soft(await layoutFaults(page), `${scene} at ${size.width} px`).toEqual([]);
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
