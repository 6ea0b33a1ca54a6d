import { hasTurn, startDuel, takeMost } from '../support/duels.ts';
import { follow, linkFrom } from '../support/friends.ts';
import { test } from '../support/phones.ts';
import { button, cellContents, dialog, expect, radio, stat, status } from '../support/test.ts';

const scores = async (page) => {
  await expect(page.getByRole('grid')).toBeVisible();
  return Promise.all(['score-1', 'score-2'].map((name) => stat(page, name).first().textContent()));
};
const sendMove = (page, name?) => linkFrom(page, 'Send move', name);

test('Solo stays the menu’s default', async ({ page }) => {
  await page.goto('#/flood');
  await expect(radio(page, 'Solo')).toBeChecked();
});

test('a duel with the computer survives a reload, earns its stars and has a Review', async ({
  page,
}) => {
  await startDuel(page, 'Computer', 'Easy');
  await takeMost(page);
  await page.reload();
  await expect(status(page)).toContainText(/Your turn.*Computer: /);
  const mine = (await cellContents(page)).filter((cell) => cell.endsWith(', yours'));
  await expect(stat(page, 'score-1')).toHaveText(`${mine.length}`);

  while (await hasTurn(page)) {
    await takeMost(page);
    await expect(page.getByRole('main')).not.toContainText('thinking');
  }
  const [own, other] = (await scores(page)).map(Number);
  await expect(stat(page, 'stars')).toHaveText(own > other ? '1' : '0');
  await button(dialog(page), 'Review').tap();
  await expect(dialog(page)).toContainText(/The game turned on move|No one move decided/);
});

test('two players each have their own colours, a head start, a tally, and take turns to start', async ({
  page,
}) => {
  await page.goto('#/flood');
  await radio(page, 'Two players').check();
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Ada');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bo');
  await page.getByText('Head start: None').tap();
  await radio(page, 'First seat').check();
  await startDuel(page, 'Two players', 'Islands');
  await expect(status(page)).toContainText('Ada has a head start.');
  await takeMost(page);
  await takeMost(page);
  await expect(page.getByRole('group', { name: 'Bo’s colours' })).toBeVisible();
  while (await hasTurn(page)) await takeMost(page);

  await button(dialog(page), 'Play again').tap();
  await expect(status(page)).toContainText('Ada has a head start.');
  await takeMost(page);
  await expect(status(page)).toContainText('Bo’s turn.');
  await page.goto('#/flood/scores');
  await expect(page.getByRole('row', { name: /Ada.*Bo/ })).toContainText('1');
});

test('a whole duel goes by link, and joins the record on both phones', async ({
  page,
  otherPhone,
}) => {
  const phones = [page, await otherPhone()];
  const names = ['Ada', '明'.repeat(24)];
  await startDuel(page, 'By link');
  for (let turn = 0; await hasTurn(phones[turn % 2]); turn++) {
    const [mover, other] = turn % 2 ? phones.toReversed() : phones;
    await takeMost(mover);
    const before = await scores(mover);
    const link = await sendMove(mover, turn < 2 ? names[turn] : undefined);
    expect(link.length - new URL(link).origin.length).toBeLessThan(200);
    await other.goto(link);
    await expect.poll(() => scores(other), { intervals: [100] }).toEqual(before.toReversed());
    await expect(other).not.toHaveURL(/\?/);
  }
  const [ada, other] = (await scores(page)).map(Number);
  const [won, level, lost] = [ada > other, ada === other, ada < other].map(Number);
  await expect(dialog(page)).toContainText(`${won} won, ${level} level, ${lost} lost`);
  await expect(dialog(phones[1])).toContainText(
    `Against Ada: ${lost} won, ${level} level, ${won} lost`,
  );

  await button(dialog(page), 'Play again').tap();
  await expect(status(page)).toContainText('They start this time.');
  await phones[1].goto(await linkFrom(page, 'Send link'));
  await expect(status(phones[1])).toContainText('Your turn.');
});

test('a move can be taken back until it is sent, and duels wait on Home and in Friends', async ({
  page,
}) => {
  await startDuel(page, 'By link');
  await takeMost(page);
  await button(page, 'Undo').tap();
  await expect(stat(page, 'score-1')).toHaveText('1');
  await takeMost(page);
  await sendMove(page);
  await page.reload();
  await expect(status(page)).toContainText('Their turn.');
  await expect(button(page, 'Undo')).toBeDisabled();

  await startDuel(page, 'By link');
  for (const path of ['#/', '#/friends']) {
    await page.goto(path);
    await expect(page.getByRole('button', { name: /^Their turn/ })).toHaveCount(1);
    await expect(page.getByRole('button', { name: /^Your turn/ })).toHaveCount(1);
  }
});

test('an old link or one’s own shows the duel as it stands, and a false one changes nothing', async ({
  page,
  otherPhone,
}) => {
  const [bo, cy] = [await otherPhone(), await otherPhone()];
  await startDuel(page, 'By link');
  await takeMost(page);
  const first = await sendMove(page, 'Ada');
  await follow(bo, first);
  await takeMost(bo);
  const second = await sendMove(bo, 'Bo');
  await follow(page, second);
  await takeMost(page);
  const third = await sendMove(page);
  const standing = await cellContents(page);

  for (const link of [first, second, third]) {
    await follow(page, link);
    await expect(status(page)).toContainText('Their turn.');
    expect(await cellContents(page)).toEqual(standing);
  }

  await follow(cy, first);
  await takeMost(cy);
  const rewritten = second.replace(/-2-(\w)/, (_, pair) => `-2-${pair === '0' ? '7' : '0'}`);
  for (const [link, cause] of [
    [rewritten, /changes move \d, which was already played/],
    [await sendMove(cy), 'Somebody else answered this duel first'],
    [third.replace(/\w\?.*/, ''), 'cut short'],
  ]) {
    await follow(page, link);
    await expect(page.getByRole('main')).toContainText(cause);
  }
  await follow(page, third);
  await expect(status(page)).toContainText('Their turn.');
  expect(await cellContents(page)).toEqual(standing);

  const stranger = await otherPhone();
  await stranger.goto(third);
  await expect(stranger.getByRole('main')).toContainText('between two other players');
});
