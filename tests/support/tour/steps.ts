import { button, dialog, expect, untilHistoryFollows } from '../test.ts';

export const heading = (page, name: string | RegExp) =>
  expect(page.getByRole('heading', { name }).first()).toBeVisible();

export async function open(page, path: string, title: string | RegExp) {
  await page.goto(`#/${path}`);
  await heading(page, title);
}

/** Presses a button, shows the dialog that it opens, and closes that again. */
export async function peek(page, see, within, name: string, scene: string) {
  const before = await page.getByRole('dialog').count();
  await button(within, name).first().click();
  await expect(page.getByRole('dialog')).toHaveCount(before + 1);
  await see(scene);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(before);
  await untilHistoryFollows(page);
}

export async function seeResult(page, see, scene = 'result') {
  await expect(dialog(page)).toBeVisible();
  await see(scene);
}

/** Holds a timed scene: until the next load, no frame is drawn and no long timer is started. */
export const holdTime = (page) =>
  page.evaluate(`{
    const start = setTimeout;
    globalThis.setTimeout = (run, ms) => (ms > 1500 ? 0 : start(run, ms));
    globalThis.requestAnimationFrame = () => 0;
  }`);
