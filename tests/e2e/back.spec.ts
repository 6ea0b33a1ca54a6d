// Back goes up one level, and on Home it leaves.
import { t } from '../support/messages.ts';
import { button, dialog, expect, test } from '../support/test.ts';

const gameCard = (page, id) => page.getByRole('link', { name: RegExp(`^${t(`${id}.name`)}`) });

/** Waits until this many presses of Back would leave the app. */
const expectPresses = (page, count) =>
  expect.poll(() => page.evaluate('navigation.currentEntry.index + 1')).toBe(count);

test('going up by the app’s own buttons, or closing a dialog, leaves nothing for Back', async ({
  page,
}) => {
  await page.goto('./');
  for (const id of ['flood', 'numbers', 'pairs']) {
    // Once Home has read that this is a newcomer, a game's card leads to its first station.
    await expect(gameCard(page, id)).toHaveAttribute('href', `#/${id}/line/1`);
    await gameCard(page, id).tap();
    await button(page, t('play.pause')).tap();
    await button(page, t('common.allGames')).tap();
  }
  await button(page, t('home.challenge')).tap();
  await expectPresses(page, 2);
  await button(dialog(page), t('common.cancel')).tap();
  await expectPresses(page, 1);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('Start reaches its board after the address bar has opened the same menu twice', async ({
  page,
}) => {
  await page.goto('#/flood/rules');
  await page.getByRole('heading').first().waitFor();
  await page.goto('#/flood');
  await button(page, t('play.start')).waitFor();
  await page.evaluate(() => history.pushState(history.state, ''));
  await button(page, t('play.start')).tap();
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(page).toHaveURL(/flood\/play$/);
  await page.goBack();
  await expect(button(page, t('play.start'))).toBeVisible();
});

test('Back closes a dialog and then climbs to Home, even from a link and after a reload', async ({
  page,
}) => {
  await page.goto('#/flood/line/1');
  await expect(page.getByRole('grid')).toBeVisible();
  // Android would skip an entry that was made before any tap.
  await expectPresses(page, 1);
  await button(page, t('play.pause')).tap();
  await button(page, t('play.start')).tap();
  await expect(button(page, t('play.pause'))).toBeVisible();
  await button(page, t('play.rules')).tap();
  await button(page, t('common.continue')).tap();
  await expect(page.getByRole('grid')).toBeVisible();
  await expectPresses(page, 3);
  await page.reload();
  await button(page, t('play.share')).tap();
  await expectPresses(page, 4);
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  for (const address of [/#\/flood$/, /#\/$/, 'about:blank']) {
    await page.goBack();
    await expect(page).toHaveURL(address);
  }
});
