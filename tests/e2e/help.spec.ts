// Help and time follow a deal wherever it is played, and a look leaves nothing.
import { winWithHints } from '../support/express.ts';
import { t } from '../support/messages.ts';
import { startRound } from '../support/player.ts';
import { button, dialog, expect, radio, stat, test, untilHistoryFollows } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { numbers } from './players/numbers.ts';

const LINK = `#/flood/deal/1/${flood.link}`;

async function sharedLink(page, board?) {
  await button(page, t('play.share')).tap();
  if (board) await radio(page, board).check();
  const link = await page.getByRole('textbox', { name: t('share.link') }).inputValue();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await untilHistoryFollows(page);
  return link;
}

for (const [what, board] of [
  ['the deal', 'share.start'],
  ['a position of it', 'share.now'],
]) {
  test(`hints on ${what}, had by a link, make the paused round assisted`, async ({ page }) => {
    await startRound(page, flood);
    await flood.move(page);
    await page.goto(await sharedLink(page, t(board)));
    await expect(stat(page, 'moves')).toHaveText('0');
    await winWithHints(page);

    await page.goto('#/flood/play');
    await expect(stat(page, 'moves')).toHaveText('1');
    await flood.finish(page, 'touch');
    await expect(stat(page, 'stars')).toHaveText('2');
    await expect(dialog(page)).toContainText(t('ticket.assistedStars'));
  });
}

test('at a station, the same play without help earns the third star, as its ticket says', async ({
  page,
}) => {
  await page.goto('#/flood/line/1');
  await winWithHints(page);
  await expect(dialog(page)).toContainText(t('ticket.cleanTry'));
  await button(dialog(page), t('play.retry')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await flood.finish(page, 'touch');
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('time on a deal outlasts a Retry or a Quit before the first move', async ({ page }) => {
  await page.clock.install();
  await page.goto(LINK);
  await flood.ready(page);
  await page.clock.fastForward(60_000);
  const firstBoard = await page.getByRole('grid').elementHandle();
  await button(page, t('play.retry')).tap();
  await firstBoard.waitForElementState('hidden');
  await flood.ready(page);
  await page.clock.fastForward(60_000);
  await button(page, t('play.quit')).tap();
  await expect(page).toHaveURL(/#\/flood$/);
  await page.goto(LINK);
  await flood.ready(page);
  await flood.finish(page, 'touch');
  await expect(dialog(page)).toContainText(/· 2:\d\d/);
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('Play from here keeps the deal’s time, and is no second win', async ({ page }) => {
  await page.clock.install();
  await startRound(page, flood);
  await page.clock.fastForward(60_000);
  await flood.finish(page, 'touch');
  await button(dialog(page), t('common.review')).tap();
  await dialog(page)
    .getByRole('button', { name: t('flood.review.playFrom') })
    .tap();
  await expect(page).toHaveURL(/\/play$/);
  await flood.finish(page, 'touch');
  await expect(dialog(page)).toContainText(/· 1:\d\d/);
  await expect(dialog(page)).toContainText(t('ticket.practice'));
  await expect(button(dialog(page), t('ticket.saveScore'))).toHaveCount(0);
});

test('stations that were only looked at are not unfinished', async ({ page }) => {
  await page.goto('#/flood/line/4');
  await flood.ready(page);
  await flood.move(page);
  for (const number of [5, 6]) {
    await page.goto(`#/flood/line/${number}`);
    await expect(
      page.getByRole('heading', { name: t('round.station', { number }) }),
    ).toBeAttached();
  }
  await page.goto('#/');
  await expect(page.getByRole('button', { name: t('common.continue') })).toContainText(
    t('round.station', { number: 4 }),
  );
  await expect(page.getByText(t('round.station', { number: 5 }))).toHaveCount(0);
  await expect(page.getByText(t('round.station', { number: 6 }))).toHaveCount(0);
});

test('a tool stops asking for a star that play in another tab has taken', async ({
  page,
  context,
}) => {
  await startRound(page, numbers);
  const hint = button(page, t('play.hint'));
  const price = t('numbers.cost.stars', { stars: 1 });
  await expect(hint).toHaveAccessibleName(new RegExp(price));
  const other = await context.newPage();
  await other.goto(await sharedLink(page));
  await numbers.ready(other);
  await numbers.move(other);
  await expect(hint).not.toHaveAccessibleName(new RegExp(price));
});
