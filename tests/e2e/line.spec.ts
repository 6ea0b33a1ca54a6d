// A line's map, and the ways to it from Home and the menu.
import { catalogue } from '../../src/app/shell/catalogue.ts';
import { readShift, untilKanit } from '../support/loading.ts';
import { t } from '../support/messages.ts';
import { earnStars } from '../support/stations.ts';
import { button, expect, test } from '../support/test.ts';
import { flood } from './players/flood.ts';

const station = (page, number, stars) =>
  page.getByRole('link', { name: t('line.station', { number, stars }), exact: true });
const card = (page, index = 0) => page.getByRole('listitem').nth(index).getByRole('link');
const lineTitle = () => t('line.title', { game: t('flood.name') });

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
  await flood.ready(page);
  await flood.move(page);
  await button(page, t('play.pause')).tap();
  await expect(button(page, t('play.start'))).toBeVisible();

  await button(page, t('common.allGames')).tap();
  await expect(card(page)).toHaveAttribute('href', '#/flood');
  await expect(card(page, 1)).toHaveAttribute('href', '#/numbers/line/1');
});

test('the map opens at the first station without a star, and returns to any that is played', async ({
  page,
}) => {
  await earnStars(page, '3213333333' + '3333333333' + '33302');
  await page.goto('#/flood');
  await button(page, lineTitle()).tap();
  await expect(station(page, 24, 0)).toBeInViewport({ ratio: 1 });
  await expect(station(page, 24, 0)).toHaveAttribute('aria-current', 'step');
  await expect(page.getByRole('link', { name: /^Station/ })).toHaveCount(60);
  for (const [number, stars] of [
    [1, 3],
    [2, 2],
    [3, 1],
    [25, 2],
  ]) {
    await expect(station(page, number, stars)).toBeAttached();
  }
  const marks = (zone) => page.getByRole('region').getByText(t('line.zoneFinished', { zone }));
  await expect(marks(2)).toBeVisible();
  await expect(marks(3)).toBeHidden();

  await station(page, 60, 0).tap();
  await expect(page).toHaveURL(/flood\/line\/60$/);
  await expect(page.getByRole('grid')).toBeVisible();
  await page.goBack();
  await expect(station(page, 60, 0)).toBeInViewport({ ratio: 1 });
  await button(page, t('line.play', { number: 24 })).tap();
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
});

test('a finished line opens at its end, and offers a station with a star left', async ({
  page,
}) => {
  await earnStars(page, `${'3'.repeat(40)}2${'3'.repeat(19)}`);
  await page.goto('#/flood/line');
  await expect(page.getByRole('heading', { name: t('home.line.finished') })).toBeInViewport();
  await expect(button(page, t('line.play', { number: 41 }))).toBeVisible();
  await button(page, t('common.mainMenu')).tap();
  await expect(button(page, lineTitle())).toContainText(t('home.line.finished'));
});
