import { t } from '../support/messages.ts';
import { dialog, expect, stat, test } from '../support/test.ts';
import { tile } from './players/pairs.ts';

test('the board counts down each star’s slips, and one too many ends the puzzle', async ({
  page,
}) => {
  await page.goto('#/pairs/deal/2/4-2t-aabbccdd-3-1-0-7');
  const inReach = (stars) => page.getByRole('img', { name: t('pairs.figure.stars', { stars }) });
  async function miss() {
    for (const index of [0, 2]) await tile(page, index).tap();
  }
  // Two new tiles are no slip.
  await miss();
  await expect(inReach(3)).toBeVisible();
  for (const [stars, spare] of [
    [2, 0],
    [1, 1],
    [1, 0],
  ]) {
    await miss();
    await expect(inReach(stars)).toBeVisible();
    await expect(page.getByText(t('pairs.figure.spare', { spare }))).toBeVisible();
  }
  await miss();
  await expect(dialog(page).getByRole('heading')).toHaveText(t('pairs.headline.out'));
  await expect(stat(page, 'stars')).toHaveText('0');
});
