// A line's map, and the ways to it from Home and the menu.
import { catalogue } from '../../src/app/catalogue.ts';
import { readShift, untilKanit } from '../support/loading.ts';
import { t } from '../support/messages.ts';
import { earnStars } from '../support/stations.ts';
import { button, expect, test } from '../support/test.ts';

const station = (page, number, stars) =>
  page.getByRole('link', { name: t('pages.line.station', { number, stars }), exact: true });
const card = (page, index = 0) => page.getByRole('listitem').nth(index).getByRole('link');
const lineTitle = () => t('pages.line.title', { game: t('core.flood.name') });

test('a newcomer’s first tap on a card leads to station 1, with the menu one Pause away', async ({
  page,
}) => {
  await page.goto('');
  await expect(button(page, t('home.ride.start'))).toBeVisible();
  await expect(page.locator('a[href*=daily]')).toHaveCount(0);
  for (const [index, { id }] of catalogue.entries()) {
    await expect(card(page, index)).toHaveAttribute('href', `#/${id}/line/1`);
  }
  await card(page).tap();
  await expect(page.getByRole('grid')).toBeVisible();
  await button(page, t('play.pause')).tap();
  await expect(button(page, t('play.start'))).toBeVisible();

  await button(page, t('core.allGames')).tap();
  await expect(card(page)).toHaveAttribute('href', '#/flood');
  await expect(card(page, 1)).toHaveAttribute('href', '#/numbers/line/1');
});

test('the map opens at the first station without a star, and every station is open', async ({
  page,
}) => {
  await earnStars(page, '3213333333' + '3333333333' + '33302');
  await page.goto('#/flood');
  await button(page, lineTitle()).tap();
  await expect(station(page, 24, 0)).toBeInViewport({ ratio: 1 });
  await expect(station(page, 24, 0)).toHaveAttribute('aria-current', 'step');
  await expect(page.getByRole('link')).toHaveCount(60);
  for (const [number, stars] of [
    [1, 3],
    [2, 2],
    [3, 1],
    [25, 2],
  ]) {
    await expect(station(page, number, stars)).toBeAttached();
  }
  const marks = (zone) =>
    page.getByRole('region').getByText(t('pages.line.zoneFinished', { zone }));
  await expect(marks(2)).toBeVisible();
  await expect(marks(3)).toBeHidden();

  await station(page, 60, 0).tap();
  await expect(page).toHaveURL(/flood\/line\/60$/);
  await page.goBack();
  await button(page, t('pages.line.play', { number: 24 })).tap();
  await expect(page).toHaveURL(/flood\/line\/24$/);
});

test('Home and the menu show the progress, and Home moves nothing to do so', async ({ page }) => {
  await earnStars(page, '3321');
  const position = t('home.line.position', { number: 5, count: 60 });
  await page.goto('#/flood');
  await expect(button(page, lineTitle())).toContainText(position);

  await page.goto('#/');
  await page.reload();
  await expect(card(page)).toContainText(position);
  await expect(card(page).getByRole('img')).toHaveAccessibleName(
    t('home.line.stars', { total: 9, most: 180 }),
  );
  await untilKanit(page);
  expect(await readShift(page)).toBe(0);
  await page.getByRole('button', { name: t('home.rideOn') }).tap();
  await expect(page).toHaveURL(/flood\/line\/5$/);
});

test('a finished line opens at its end, and offers a station with a star left', async ({
  page,
}) => {
  await earnStars(page, `${'3'.repeat(40)}2${'3'.repeat(19)}`);
  await page.goto('#/flood/line');
  await expect(page.getByRole('heading', { name: t('home.line.finished') })).toBeInViewport();
  await expect(button(page, t('pages.line.play', { number: 41 }))).toBeVisible();
  await button(page, t('core.mainMenu')).tap();
  await expect(button(page, lineTitle())).toContainText(t('home.line.finished'));
});
