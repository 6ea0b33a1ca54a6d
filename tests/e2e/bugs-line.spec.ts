import {
  carryOn,
  countDown,
  meeting,
  open,
  play,
  skip,
  tap,
  untilTicket,
} from '../support/bug-clock.ts';
import { drawn, inkAt, screenPoints } from '../support/bug-watch.ts';
import { t } from '../support/messages.ts';
import { button, dialog, expect, radio, stat, status, test } from '../support/test.ts';

const pointer = (page) => page.locator('[data-pointer]');
const first = async (page) => (await drawn(page)).creatures[0];

test('a lesson points at the beetle, whose broken shell survives a reload', async ({ page }) => {
  await play(page, 3, 2500);
  await expect(meeting(page, t('bugs.help.beetle.title'))).toBeVisible();
  await expect(pointer(page)).toBeVisible();
  const { x, y, width, height } = await pointer(page).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(16);
  expect(await first(page)).toMatchObject({ kind: 'beetle', look: 'hurt' });
  await expect(page.getByText(t('bugs.lesson.beetle'))).toBeVisible();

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
  await expect(page.getByRole('main')).toContainText(t('bugs.help.beetle'));
  await expect(page.getByRole('main')).not.toContainText(t('bugs.help.fly'));
});

test('a tap on the butterfly costs a food, and a failed station offers Retry', async ({ page }) => {
  await play(page, 11, 2500);
  // While it is being introduced, it cannot be hit.
  await tap(page, await first(page));
  await button(meeting(page, t('bugs.help.butterfly.title')), t('common.continue')).click();
  await page.clock.runFor(16);
  await expect(stat(page, 'food')).toHaveText('5');
  await tap(page, await first(page));
  await expect(stat(page, 'food')).toHaveText('4');
  expect((await drawn(page)).words).toEqual([t('bugs.table.startled')]);
  await untilTicket(page);
  await expect(stat(page, 'stars')).toHaveText('0');
  await expect(button(dialog(page), t('play.retry'))).toBeVisible();
});

test('new creatures are met one at a time with the clock held, and only once', async ({ page }) => {
  const met = [];
  const card = page.getByRole('main').getByRole('group');
  await open(page, '/line/8');
  await expect(page.getByRole('main')).not.toContainText(t('bugs.lesson.beetle'));
  await button(page, t('play.start')).click();
  await countDown(page);
  while (met.length < 2) {
    await skip(page, 1000);
    if (!(await card.isVisible())) continue;
    met.push(await card.locator('strong').textContent());
    await expect(card.getByRole('button')).toBeFocused();
    const held = (await drawn(page)).bugs;
    await tap(page, { x: 200, y: 300 });
    await page.clock.runFor(5000);
    expect((await drawn(page)).bugs).toEqual(held);
    await card.getByRole('button').press('Enter');
    await expect(card).toBeHidden();
  }
  expect(met).toEqual([t('bugs.help.marcher.title'), t('bugs.help.beetle.title')]);

  await page.goto('#/bugs/line/3');
  await button(page, t('play.start')).click();
  await countDown(page);
  await skip(page, 3000);
  expect((await first(page)).y).toBeGreaterThan(120);
});

test('a run of letters earns the swatter, for Space or for a tap beside a sliding thumb', async ({
  page,
  context,
}) => {
  await play(page, 26, 0);
  const swatter = button(page, t('bugs.swatter'));
  async function earn() {
    while (await swatter.isDisabled()) {
      await skip(page, 1500);
      for (const letter of (await drawn(page)).letters) await page.keyboard.press(letter);
    }
    while ((await drawn(page)).bugs.length < 2) await skip(page, 500);
    await skip(page, 200);
  }
  async function expectCleared() {
    await expect(swatter).toBeDisabled();
    expect((await drawn(page)).bugs).toEqual([]);
  }

  await page.keyboard.press('Shift');
  await earn();
  await expect(meeting(page, t('bugs.help.swatter.title'))).toBeVisible();
  await expect(pointer(page)).toBeVisible();
  await page.keyboard.press('Space');
  await expectCleared();

  await earn();
  await expect(status(page)).toHaveText(t('bugs.spoken.food', { food: 5, swatter: 'ready' }));
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const onScreen = await screenPoints(page);
  const thumb = (x) => ({ id: 0, ...onScreen({ x, y: 580 }) });
  const { x, y } = await swatter.boundingBox();
  const other = { id: 1, x: x + 40, y: y + 20 };
  await touch('touchStart', thumb(40));
  await touch('touchStart', thumb(40), other);
  await touch('touchMove', thumb(120), other);
  await touch('touchEnd', other);
  await expectCleared();
});

test('Wild swarm introduces each newcomer, and has its own leaderboard', async ({ page }) => {
  await open(page, '');
  await radio(page, t('bugs.wild')).check();
  await button(page, t('play.start')).click();
  await countDown(page);
  await page.keyboard.press('Shift');
  const beetle = meeting(page, t('bugs.help.beetle.title'));
  while (!(await beetle.isVisible())) {
    for (const { kind, letter } of (await drawn(page)).creatures) {
      if (letter && kind !== 'beetle') await page.keyboard.press(letter);
    }
    await skip(page, 1000);
  }
  await button(beetle, t('common.continue')).click();
  await expect(status(page)).toContainText(t('bugs.lesson.beetle'));
  await untilTicket(page);
  const score = Number(await stat(page, 'score').textContent());
  await dialog(page).getByRole('textbox').fill('Zoë');
  await button(dialog(page), 'Save score').click();
  await expect(radio(page, t('bugs.wild'))).toBeChecked();
  await expect(page.getByRole('main')).toContainText(t('bugs.result.endless', { score }));
});
