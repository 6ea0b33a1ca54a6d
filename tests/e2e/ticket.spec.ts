// A finished round is kept, and every way to it leads to its ticket.
import { readFileSync } from 'node:fs';
import { backupOf, importBackup } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { startRound } from '../support/player.ts';
import { button, cellContents, dialog, expect, stat, test } from '../support/test.ts';
import { almostWin, exportBackup, linkOf } from './faults/steps.ts';
import { flood, readStat } from './players/flood.ts';
import { players } from './players/index.ts';

const TICKET = /#\/result\/[\w-]+$/;
const nameField = (page) => page.getByRole('textbox', { name: t('ticket.name') });
const headline = (page) => dialog(page).getByRole('heading').first();

/** Ends a Flood round as a loss, with two colours in turn. */
async function loseFlood(page) {
  await flood.ready(page);
  for (let move = 0; !TICKET.test(page.url()); move++)
    await page.keyboard.press(`${1 + (move % 2)}`);
  await expect(dialog(page)).toBeVisible();
}

async function winFlood(page) {
  await expect(dialog(page)).toBeHidden();
  await flood.ready(page);
  await flood.finish(page, 'touch');
}

for (const player of players) {
  test(`${player.name}: the ticket comes back after a reload, Back and from the leaderboard`, async ({
    page,
  }) => {
    await startRound(page, player);
    await player.finish(page, 'touch');
    await expect(page).toHaveURL(TICKET);
    await expect(stat(page, 'stars')).toHaveText(/^[0-3]$/);
    const [address, title] = [page.url(), await headline(page).textContent()];
    const expectTicket = async () => {
      await expect(page).toHaveURL(address);
      await expect(headline(page)).toHaveText(title);
      await expect(page.locator('[data-board]')).toBeInViewport();
      await expect(button(dialog(page), t('play.share'))).toBeVisible();
    };

    await page.reload();
    await expectTicket();
    await nameField(page).fill('Zoë');
    await button(page, t('ticket.saveScore')).tap();
    await expect(page.getByRole('listitem')).toContainText(['Zoë']);
    await page.goBack();
    await expectTicket();
    await page.goForward();
    await page.getByRole('listitem').getByRole('link').tap();
    await expectTicket();
    await expect(nameField(page)).toHaveValue('Zoë');
    await page.goBack();
    await expect(page).toHaveURL(/scores$/);
    expect(await exportBackup(page)).toMatchObject({ rounds: [], results: [{ name: 'Zoë' }] });
  });
}

test.describe('the last moment', () => {
  async function win(page) {
    await page.clock.install({ time: 0 });
    const colour = await almostWin(page);
    await page.clock.pauseAt(3_600_000);
    await page.keyboard.press(`${colour + 1}`);
    await expect(page).toHaveURL(TICKET);
  }

  test('belongs to the board, with the result already stored', async ({ page, context }) => {
    await win(page);
    await page.clock.runFor(800);
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(stat(other, 'stars')).toHaveText('3');
    await expect(dialog(page)).toBeHidden();
    await page.clock.runFor(100);
    await expect(dialog(page)).toBeVisible();
  });

  test('ends at a fresh tap, which presses nothing', async ({ page }) => {
    await win(page);
    await button(page, t('play.retry')).tap({ force: true });
    await expect(stat(page, 'stars')).toHaveText('3');
    await expect(page.getByRole('dialog')).toHaveCount(1);
  });

  test('is shorter with reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await win(page);
    await page.clock.runFor(300);
    await expect(dialog(page)).toBeVisible();
  });
});

test('a typed name is kept whichever button is pressed, and names the results that follow', async ({
  page,
}) => {
  await startRound(page, flood);
  await winFlood(page);
  await nameField(page).fill('Ada');
  await button(page, t('ticket.playAgain')).tap();
  await winFlood(page);
  await expect(nameField(page)).toHaveValue('Ada');
  await button(page, t('ticket.playAgain')).tap();
  await winFlood(page);
  await button(dialog(page), t('play.share')).tap();
  await page.getByRole('textbox', { name: t('share.from') }).fill('Bo');
  await button(page, t('common.close')).tap();
  await expect(nameField(page)).toHaveValue('Bo');
  const { results } = await exportBackup(page);
  const names = results.sort((a, b) => a.finishedAt - b.finishedAt).map(({ name }) => name);
  expect(names).toEqual(['Ada', 'Ada', 'Bo']);
});

test('a name that is deleted letter by letter leaves no first letter behind', async ({ page }) => {
  const from = page.getByRole('textbox', { name: t('share.from') });
  async function deleteName(field) {
    for (const key of ['End', 'Backspace', 'Backspace']) await field.press(key);
    await expect(field).toHaveValue('');
  }
  await startRound(page, flood);
  await winFlood(page);
  await nameField(page).fill('Bo');
  await button(dialog(page), t('play.share')).tap();
  await deleteName(from);
  await button(page, t('common.close')).tap();
  await expect(nameField(page)).toHaveValue('Bo');

  await button(page, t('ticket.playAgain')).tap();
  await winFlood(page);
  await deleteName(nameField(page));

  const { settings, results } = await exportBackup(page);
  expect(settings.name).toBe('Bo');
  expect(results.map(({ name }) => name).sort()).toEqual(['', 'Bo']);
});

test('a finished daily leads to its ticket, and Back never deals it again', async ({ page }) => {
  await page.goto('#/');
  await page.goto('#/flood/daily');
  await flood.ready(page);
  await flood.move(page);
  await button(page, t('play.quit')).tap();
  await button(dialog(page), t('common.cancel')).tap();
  await loseFlood(page);
  const ticket = page.url();
  await page.goBack();
  await expect(page).toHaveURL(/#\/$/);
  await page.goto('#/flood/daily');
  await expect(page).toHaveURL(ticket);
  expect((await exportBackup(page)).rounds).toEqual([]);
});

test('a loss earns no star and offers Retry, whose win earns at most two', async ({ page }) => {
  await startRound(page, flood);
  const dealt = await cellContents(page);
  await loseFlood(page);
  await expect(stat(page, 'stars')).toHaveText('0');
  await expect(nameField(page)).toBeHidden();
  await button(dialog(page), t('play.retry')).tap();
  await expect.poll(() => cellContents(page)).toEqual(dealt);
  await winFlood(page);
  await expect(stat(page, 'stars')).toHaveText('2');
  await expect(dialog(page)).toContainText(t('ticket.assistedStars'));
});

test('a ticket gives a rank outside the top ten, and the two kinds of best apart', async ({
  page,
}) => {
  const result = (score, assisted = false) => ({
    ...{ id: `r${score}`, game: 'recall', variant: 'fresh', name: '', verdict: 'ended' },
    ...{ facts: { score }, assisted, activeMs: 1000, finishedAt: Date.UTC(2027, 0) + score },
  });
  const results = [...Array.from({ length: 12 }, (_, score) => result(score)), result(20, true)];
  await importBackup(page, backupOf({ results }));
  await page.goto('#/result/r0');
  await expect(dialog(page)).toContainText('12th of 13');
  await expect(dialog(page)).toContainText('High score: 11 digits');
  await expect(dialog(page)).toContainText('Assisted high score: 20 digits');
  await expect(dialog(page).getByRole('listitem', { name: /including this one/ })).toHaveCount(1);

  await page.goto('#/result/r11');
  await expect(dialog(page)).toContainText('Best of 13');
  await expect(dialog(page).getByText(t('ticket.new'), { exact: true })).toBeHidden();
});

test('release 1’s results open with what they have', async ({ page }) => {
  const backup = readFileSync('tests/fixtures/v1/backup.json');
  await importBackup(page, backup);
  for (const { id, game } of JSON.parse(String(backup)).results) {
    await page.goto(`#/result/${id}`);
    await expect(page).toHaveTitle(RegExp(players.find((one) => one.id === game).name));
    await expect(headline(page)).not.toContainText(/undefined|NaN/);
  }
  await expect(stat(page, 'stars')).toHaveText('3');
  await expect(nameField(page)).toHaveValue('Zoë');
  await expect(dialog(page)).toContainText(t('ticket.noReview'));
  await page.goto('#/result/unknown');
  await expect(page.getByRole('alert')).toHaveText(t('ticket.missing'));
});

test('Play again asks before it replaces a game that another tab has started', async ({
  page,
  context,
}) => {
  await startRound(page, flood);
  await winFlood(page);
  const other = await context.newPage();
  await startRound(other, flood);
  await flood.move(other);
  const position = await flood.position(other);

  await button(page, t('ticket.playAgain')).tap();
  await expect(headline(page)).toHaveText(t('ticket.replace.title'));
  await button(dialog(page), t('common.cancel')).tap();
  expect(await flood.position(other)).toEqual(position);
  await button(page, t('ticket.playAgain')).tap();
  await expect(headline(page)).toHaveText(t('ticket.replace.title'));
  await button(dialog(page), t('ticket.playAgain')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await expect(other.getByRole('alert')).toHaveText(t('play.tab.ended'));
  expect((await exportBackup(page)).rounds).toHaveLength(1);
});

test('Retry and Quit before the first move ask nothing and cost nothing', async ({ page }) => {
  await page.goto(linkOf(flood));
  await button(page, t('play.quit')).tap();
  await expect(page).toHaveURL(/#\/flood$/);
  await page.goto(linkOf(flood));
  await button(page, t('play.retry')).tap();
  await winFlood(page);
  await expect(stat(page, 'stars')).toHaveText('3');
});

test.describe('a friend’s link', () => {
  const from = (name, moves, best, left = 0) =>
    `?from=${name}&result=${left ? 'lost' : 'won'}&moves=${moves}&best=${best}&left=${left}&ms=${moves}000`;

  async function ownLink(page) {
    await button(dialog(page), t('play.share')).tap();
    const url = await page.getByRole('textbox', { name: t('share.link') }).inputValue();
    return { url, deal: url.split('?')[0], best: Number(/best=(\d+)/.exec(url)[1]) };
  }

  test('to a deal already played shows the first try beside theirs, and keeps a count', async ({
    page,
  }) => {
    await startRound(page, flood);
    await winFlood(page);
    const ticket = page.url();
    const { url, deal, best } = await ownLink(page);
    await page.goto(url);
    await expect(page).toHaveURL(ticket);
    await expect(dialog(page)).not.toContainText('You are');

    await page.goto(deal + from('Zoe', best + 1, best));
    await expect(page).toHaveURL(ticket);
    await expect(dialog(page)).toContainText('You are ahead');
    await expect(dialog(page)).toContainText('Against Zoe: 1 won, 0 level, 0 lost.');
    await expect(dialog(page)).not.toContainText('assisted');
    expect(await exportBackup(page)).toMatchObject({ rounds: [], results: [{ assisted: false }] });
  });

  test('does not replace another friend’s, and losses compare by how far they got', async ({
    page,
  }) => {
    await page.goto(linkOf(flood) + from('Zoe', 7, 7));
    await flood.ready(page);
    await page.goto(linkOf(flood) + from('Al', 7, 7, 15));
    await expect(page.getByText(/To beat: Al .* 1 more result/)).toBeVisible();
    await loseFlood(page);
    await expect(dialog(page)).toContainText(/You are ahead of Al.*Zoe is ahead/s);
  });

  test('to today’s daily counts as that daily, and then shows it', async ({ page, context }) => {
    await page.goto('#/flood/daily');
    const [best, par] = [await readStat(page, 'best'), await readStat(page, 'par')];
    await button(page, t('play.share')).tap();
    const deal = await page.getByRole('textbox', { name: t('share.link') }).inputValue();
    await button(page, t('common.close')).tap();
    await button(page, t('play.quit')).tap();
    await expect(page).toHaveURL(/#\/flood$/);

    await page.goto(deal + from('Zoe', par, best, 143));
    await expect(page).toHaveURL(/flood\/daily\/[\d-]+$/);
    await loseFlood(page);
    const other = await context.newPage();
    await other.goto(deal + from('Al', best, best));
    await expect(other).toHaveURL(page.url());
    await expect(dialog(other)).toContainText('Al is ahead');
    expect((await exportBackup(page)).results).toMatchObject([{ origin: { kind: 'daily' } }]);
  });
});
