import { t } from '../support/messages.ts';
import { button, expect, stat, status, test } from '../support/test.ts';
import { key, passGate } from './players/recall.ts';

const board = (page) => page.locator('[data-board]');

/** Opens a puzzle with the page's timers stopped. */
async function open(page, boards: string) {
  await page.goto(`#/recall/deal/2/7-gs-1500-700-${boards}`);
  await button(page, t('play.start')).waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** The trains that a screen reader is given, as pairs of a place and its number. */
async function listen(page) {
  await expect(status(page)).toContainText(/\w, \d/);
  const heard = (await status(page).textContent()).matchAll(/(\w+), ([\d:]+)\./g);
  return [...heard].map(([, place, number]) => [place, number]);
}

test('a board with a change is played by ear and keyboard, and a reload keeps the answer', async ({
  page,
}) => {
  await open(page, 'pnc-43');
  await passGate(page, 'keyboard');
  const platforms = new Map(await listen(page));
  for (const [place, platform] of platforms) {
    await expect(board(page)).toContainText(new RegExp(`${place}\\s*${platform}`));
  }
  await page.clock.runFor(400);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText(t('recall.departures.change', { listing: 'platform' }));
  const [[changed, platform]] = await listen(page);
  expect(platforms.get(changed)).not.toBe(platform);
  platforms.set(changed, platform);
  await page.clock.runFor(3700);
  await expect(key(page, 'ready')).toBeHidden();
  await expect(board(page)).not.toContainText(/\d/);
  expect(await board(page).ariaSnapshot()).not.toMatch(/\d/);

  for (let question = 0; question < 3; question++) {
    const [place] = /\w+(?=:)/.exec(await status(page).textContent());
    await page.keyboard.press(platforms.get(place));
    if (question) continue;
    await page.reload();
    await passGate(page, 'keyboard');
  }
  await page.keyboard.press('Enter');
  await page.clock.resume();
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('places are answered by their pictures, and Relaxed takes the star that it says', async ({
  page,
}) => {
  await open(page, 'tp-21_32');
  const relaxed = page.getByRole('checkbox', { name: t('recall.pace.relaxed') });
  await expect(relaxed).toHaveAccessibleDescription(t('recall.relax', { price: 1 }));
  await relaxed.tap();
  await passGate(page);
  const trains = await listen(page);
  await expect(page.getByRole('img', { name: t('recall.reach', { stars: 2 }) })).toBeVisible();
  await page.clock.runFor(16_900);
  await expect(key(page, 'ready')).toBeVisible();
  await page.clock.runFor(200);
  const [time] = /\d\d:\d\d/.exec(await status(page).textContent());
  const [place] = trains.find(([, number]) => number === time);
  await page.getByRole('button', { name: place }).tap();
  await key(page, 'submit').tap();
  await expect(stat(page, 'score')).toHaveText('1');
});
