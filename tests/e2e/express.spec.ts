import { rate, UNRATED } from '../../src/engine/rating.ts';
import { chooseFloodAlone, followHint, seedExpress, winWithHints } from '../support/express.ts';
import { t } from '../support/messages.ts';
import { learnBasicRule } from '../support/player.ts';
import { button, cellContents, dialog, expect, radio, stat, test } from '../support/test.ts';
import { readStat } from './players/flood.ts';
import { players } from './players/index.ts';

async function openPuzzle(page, path = '#/flood/express') {
  await page.goto(path);
  await expect(page.getByRole('grid')).toBeVisible();
  return cellContents(page);
}

test.beforeEach(({ page }) => seedExpress(page));

test('every game opens straight on a puzzle near a new player’s rating', async ({ page }) => {
  for (const { id, name } of players) {
    await page.goto(`#/${id}/express`);
    await expect(page.getByRole('heading', { name })).toBeAttached();
    await expect(stat(page, 'rating')).toHaveText('1000');
    expect(Math.abs((await readStat(page, 'difficulty')) - 900)).toBeLessThan(400);
  }
  await page.goto('#/');
  await expect(button(page, t('common.continue'))).toHaveCount(0);
});

test('a reload or a Quit before a move keeps the puzzle, and a Quit after one scores none', async ({
  page,
}) => {
  const first = await openPuzzle(page);
  const difficulty = await readStat(page, 'difficulty');
  await page.reload();
  expect(await cellContents(page)).toEqual(first);
  await button(page, t('play.quit')).tap();
  await expect(page).toHaveURL(/#\/flood$/);
  expect(await openPuzzle(page)).toEqual(first);

  await followHint(page);
  await button(page, t('play.quit')).tap();
  await expect(dialog(page)).toContainText(t('express.forfeit'));
  await button(dialog(page), t('play.quit')).tap();
  await expect(page).toHaveURL(/#\/flood$/);
  expect(await openPuzzle(page)).not.toEqual(first);
  await expect(stat(page, 'rating')).toHaveText(`${rate(UNRATED, difficulty, 0).points}`);
});

test('the ticket shows the new rating, Retry is unrated, and Share holds the deal', async ({
  page,
}) => {
  const first = await openPuzzle(page);
  const { points } = rate(UNRATED, await readStat(page, 'difficulty'), 2);
  await winWithHints(page);
  await expect(stat(page, 'rating')).toHaveText(`${points}`);
  await expect(dialog(page)).toContainText(t('express.provisional'));

  await button(dialog(page), t('play.retry')).tap();
  await expect(page.getByText(t('express.unrated'))).toBeVisible();
  expect(await cellContents(page)).toEqual(first);
  await winWithHints(page);
  await expect(stat(page, 'rating')).toHaveText(`${points}`);
  await expect(dialog(page)).toContainText(t('express.unrated'));

  await button(dialog(page), t('play.share')).tap();
  const link = await dialog(page)
    .getByRole('textbox', { name: t('share.link') })
    .inputValue();
  await page.keyboard.press('Escape');
  await radio(page, t('express.harder')).check();
  await button(dialog(page), t('express.next')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await expect(stat(page, 'rating')).toHaveText(`${points}`);
  expect(await readStat(page, 'difficulty')).toBeGreaterThan(points - 50);

  expect(link).toContain('#/flood/deal/2/');
  await page.goto('#/');
  expect(await openPuzzle(page, link.split('?')[0])).toEqual(first);
});

test('More like these serves a zone’s twist, with its lesson', async ({ page }) => {
  await openPuzzle(page);
  await learnBasicRule(page);
  await page.goto('#/flood/line');
  await page.locator('a[href$="only=tunnels"]').tap();
  await expect(page.getByText(t('flood.intro.tunnels'))).toBeVisible();
  await page.goto('#/flood/express?only=dragons');
  await expect(page.getByText(t('express.noSuchTwist'))).toBeVisible();
});

test('a trip remembers its choices, outlasts a night, and ends on one ticket', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/express');
  await radio(page, t('trip.minutes', { minutes: 3 })).check();
  await chooseFloodAlone(page);
  await button(page, t('trip.start')).tap();
  await expect(page.getByRole('progressbar', { name: t('trip.progress') })).toBeVisible();
  await page.clock.fastForward(60_000);
  await winWithHints(page);
  await button(dialog(page), t('express.next')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await followHint(page);
  const paused = await cellContents(page);

  await button(page, t('play.pause')).tap();
  await page.clock.fastForward('10:00:00');
  await page.reload();
  await button(page, t('common.continue')).tap();
  await expect(stat(page, 'moves')).toHaveText('1');
  expect(await cellContents(page)).toEqual(paused);
  // The trip's time runs out in mid-puzzle, which goes on to its end.
  await page.clock.fastForward(200_000);
  await winWithHints(page);
  const rating = await stat(page, 'rating').textContent();
  await button(dialog(page), t('ticket.seeTicket')).tap();

  await expect(page.getByRole('heading', { name: t('trip.end') })).toBeVisible();
  await expect(stat(page, 'stars')).toHaveText('4');
  await expect(page.getByRole('listitem').filter({ hasText: t('flood.name') })).toContainText(
    rating,
  );
  await button(page, t('trip.another')).tap();
  await expect(radio(page, t('trip.minutes', { minutes: 3 }))).toBeChecked();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1);
});

test('standing up leaves out the games that run against a clock', async ({ page }) => {
  await page.goto('#/express');
  await page.getByRole('checkbox', { name: t('trip.standing') }).check();
  await expect(page.getByRole('checkbox', { name: t('bugs.name') })).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: t('flood.name') })).toBeChecked();
});
