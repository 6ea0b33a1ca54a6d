import { carryOn, countDown, open, play, tap, untilTicket } from '../support/bug-clock.ts';
import { drawn, inkAt } from '../support/bug-watch.ts';
import { t } from '../support/messages.ts';
import { button, dialog, expect, radio, stat, status, test } from '../support/test.ts';

const pointer = (page) => page.locator('[data-pointer]');
const first = async (page) => (await drawn(page)).creatures[0];

test('a lesson points at the beetle, whose broken shell survives a reload', async ({ page }) => {
  await play(page, 3, 2500);
  await expect(page.getByText(t('bugsWild.lesson.beetle'))).toBeVisible();
  await expect(pointer(page)).toBeVisible();
  const { x, y, width, height } = await pointer(page).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(16);
  expect(await first(page)).toMatchObject({ kind: 'beetle', look: 'hurt' });

  await page.reload();
  await carryOn(page);
  await countDown(page);
  const beetle = await first(page);
  expect(beetle.look).toBe('hurt');
  await expect.poll(() => inkAt(page, beetle)).toBe(1);
  await tap(page, beetle);
  await expect(stat(page, 'score')).toHaveText('6');
  await expect(pointer(page)).toBeHidden();

  await button(page, 'Rules').click();
  await expect(page.getByRole('main')).toContainText(t('pages.bugs.help.beetle'));
  await expect(page.getByRole('main')).not.toContainText(t('pages.bugs.help.fly'));
});

test('a tap on the butterfly costs a food, and a failed station offers Retry', async ({ page }) => {
  await play(page, 11, 2500);
  await tap(page, await first(page));
  await expect(stat(page, 'food')).toHaveText('4');
  expect((await drawn(page)).words).toEqual([t('bugsWild.table.startled')]);
  await untilTicket(page);
  await expect(stat(page, 'stars')).toHaveText('0');
  await expect(button(dialog(page), t('play.retry'))).toBeVisible();
});

for (const [how, use] of [
  ['its button', (page) => button(page, t('bugsWild.swatter')).tap()],
  ['Space', (page) => page.keyboard.press('Space')],
]) {
  test(`a run of letters earns the swatter, and ${how} clears the table`, async ({ page }) => {
    await play(page, 26, 0);
    const swatter = button(page, t('bugsWild.swatter'));
    await page.keyboard.press('Shift');
    while (await swatter.isDisabled()) {
      await page.clock.runFor(1500);
      for (const letter of (await drawn(page)).letters) await page.keyboard.press(letter);
    }
    await expect(status(page)).toHaveText(t('bugs.spoken.food', { food: 5, swatter: 'ready' }));
    await expect(pointer(page)).toBeVisible();
    while ((await drawn(page)).bugs.length < 2) await page.clock.runFor(500);
    await use(page);
    await expect(swatter).toBeDisabled();
    expect((await drawn(page)).bugs).toEqual([]);
  });
}

test('Wild swarm names each newcomer, and has its own leaderboard', async ({ page }) => {
  await open(page, '');
  await radio(page, t('home.bugs.wild')).check();
  await button(page, t('play.start')).click();
  await countDown(page);
  await page.keyboard.press('Shift');
  for (let second = 0; second < 10; second++) {
    for (const letter of (await drawn(page)).letters) await page.keyboard.press(letter);
    await page.clock.runFor(1050);
  }
  await expect(status(page)).toContainText(t('bugsWild.lesson.beetle'));
  await untilTicket(page);
  const score = Number(await stat(page, 'score').textContent());
  await dialog(page).getByRole('textbox').fill('Zoë');
  await button(dialog(page), 'Save score').click();
  await expect(radio(page, t('home.bugs.wild'))).toBeChecked();
  await expect(page.getByRole('main')).toContainText(t('home.bugs.result.endless', { score }));
});
