import { t } from '../support/messages.ts';
import { centreOf, doubleTap } from '../support/taps.ts';
import { button, dialog, expect, radio, stat, status, test } from '../support/test.ts';
import { answer, key, keypadAwake, lastNumber, passGate } from './players/recall.ts';

const assisted = (page) => page.getByText(t('recall.assisted'), { exact: true });

/** Opens a game with the page's timers stopped, so that a showing lasts until the test ends it. */
async function start(page, ...choices) {
  await page.goto('#/recall');
  await page.getByText('Pace: ').tap();
  for (const name of choices) await radio(page, name).check();
  await button(page, 'Start').waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await button(page, 'Start').tap();
  await passGate(page);
}

async function startStation(page, number) {
  await page.goto(`#/recall/line/${number}`);
  await button(page, t('play.start')).waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await passGate(page);
  await expect(stat(page, 'number')).toHaveAccessibleName(/\d/);
}

/** Ends a showing, and returns the digits that a screen reader was given. */
async function listen(page) {
  await expect(status(page)).toContainText(/\d, \d/);
  const heard = (await status(page).textContent()).match(/\d/g);
  await key(page, 'ready').tap();
  return heard;
}

async function shown(page) {
  await expect(stat(page, 'number')).toHaveText(/^\d+$/);
  return stat(page, 'number').textContent();
}

/** Answers rightly until `level` is showing, and returns its number. */
async function climb(page, level) {
  for (;;) {
    const number = await shown(page);
    if (number.length === level) return number;
    // Sent from inside the page, since the way to 60 digits is nearly 2,000 keys long.
    await key(page, 'ready').evaluate(
      (ready, keys) => {
        ready.click();
        for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
      },
      [...number, 'Enter', 'Enter'],
    );
  }
}

test('25 digits, lost by the last one alone, are named and stay on the leaderboard', async ({
  page,
}) => {
  await start(page);
  const number = await climb(page, 26);
  await button(page, 'Ready').tap();
  const wrong = number.slice(0, -1) + ((Number(number.at(-1)) + 1) % 10);
  await answer(page, wrong);
  await page.clock.resume();
  for (const text of [number, wrong])
    await expect(page.locator('[data-board]')).toContainText(text);
  for (const text of ['25 digits', 'High score', 'Wrong at digit 26.']) {
    await expect(dialog(page)).toContainText(text, { ignoreCase: true });
  }

  await button(dialog(page), 'Save score').tap();
  await expect(page.getByRole('alert')).toHaveText('Enter a name.');
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë');
  await button(dialog(page), 'Save score').tap();
  await expect(page).toHaveURL(/scores/);
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/Zoë.*25 digits/s);
});

test('Quit records nothing', async ({ page }) => {
  await start(page);
  await climb(page, 3);
  await button(page, 'Quit').tap();
  await page.clock.resume();
  await button(dialog(page), 'Quit').tap();
  await button(page, 'Best scores')
    .or(page.getByRole('link', { name: 'Best scores' }))
    .tap();
  await expect(page.getByRole('main')).toContainText(/No .* yet/);
  await expect(page.getByRole('main')).not.toContainText('2 digits');
});

test('a number shows for its time, over an inert keypad, and then is nowhere', async ({ page }) => {
  await start(page, 'Fresh');
  const number = await climb(page, 8);
  await expect(status(page)).toContainText([...number].join(', '));
  await button(page, '5').dispatchEvent('click');
  await page.keyboard.type('5');
  await page.clock.runFor(6550);
  await expect(stat(page, 'number')).toHaveText(number);
  await page.clock.runFor(100);
  await expect(status(page)).toContainText('Type the 8 digits');
  const everything = (await page.content()) + (await page.locator('body').textContent());
  for (const form of [number, [...number].join(', ')]) expect(everything).not.toContain(form);
  await page.keyboard.type(number.slice(0, -1));
  await expect(button(page, 'Submit')).toBeDisabled();
  await page.keyboard.type(number.at(-1));
  await expect(button(page, 'Submit')).toBeEnabled();
});

test('a dialog hides the number and holds its timer, whatever the wall clock does', async ({
  page,
}) => {
  await start(page, 'Fresh');
  const number = await climb(page, 3);
  await page.clock.runFor(2000);
  await button(page, 'Retry').tap();
  await expect(stat(page, 'number')).toBeEmpty();
  await page.clock.runFor(10_000);
  await button(dialog(page), 'Cancel').tap();
  await expect(stat(page, 'number')).toHaveText(number);
  await page.clock.setSystemTime(9e9);
  await page.clock.runFor(1000);
  await expect(stat(page, 'number')).toHaveText(number);
  await page.clock.runFor(200);
  await expect(stat(page, 'number')).toBeEmpty();
});

test('an interrupted showing brings another number, and a second marks the game', async ({
  page,
}) => {
  await start(page, 'Fresh');
  const first = await climb(page, 4);
  await page.reload();
  await passGate(page);
  const second = await shown(page);
  expect([second.length, second === first]).toEqual([4, false]);
  await expect(assisted(page)).toBeHidden();
  await button(page, 'Pause').tap();
  await button(page, 'Continue.*Fresh.*').tap();
  await passGate(page);
  expect(await shown(page)).not.toBe(second);
  await expect(assisted(page)).toBeVisible();
});

test('a reload while answering keeps the digits, and does not show the number', async ({
  page,
}) => {
  await start(page, 'Fresh');
  const number = await climb(page, 4);
  await button(page, 'Ready').tap();
  await page.keyboard.type(number.slice(0, 2));
  await page.reload();
  await passGate(page);
  await expect(page.getByRole('img', { name: 'Your answer' })).toHaveText(number.slice(0, 2));
  await expect(stat(page, 'number')).toBeEmpty();
  await answer(page, number.slice(2));
  await expect(status(page)).toContainText('Correct');
});

test('Backward takes the number in reverse, and Relaxed doubles the time', async ({ page }) => {
  await start(page, 'Backward', 'Relaxed');
  for (const level of [1, 2, 3, 4]) {
    const number = await shown(page);
    await page.clock.runFor(2000 + 1400 * level - 50);
    await expect(stat(page, 'number')).toHaveText(number);
    await page.clock.runFor(100);
    await answer(page, [...number].reverse());
    await button(page, 'Next').tap();
  }
  await expect(stat(page, 'score')).toHaveText('4');
  await expect(assisted(page)).toBeVisible();
});

test('Enter does one thing, and never skips a number', async ({ page }) => {
  await start(page);
  const number = await climb(page, 2);
  const typed = page.getByRole('img', { name: 'Your answer' });
  await page.keyboard.press('Enter');
  await expect(stat(page, 'number')).toHaveText(number);
  await button(page, 'Ready').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await button(page, number[0]).press('Enter');
  await expect(typed).toHaveText(number[0]);
  await page.keyboard.press('Backspace');
  for (const digit of number) await button(page, digit).click();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(status(page)).toContainText('Correct');
  await expect(stat(page, 'level')).toHaveText('2');
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]) {
  test(`a double tap on Submit, Next or Ready is one press, at ${viewport.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await start(page, 'Fresh');
    const number = await climb(page, 2);
    await button(page, 'Ready').tap();
    await page.keyboard.type(number);
    for (const [name, words] of [
      ['Submit', 'Correct!'],
      ['Next', 'Remember it.'],
      ['Ready', 'Type the 3 digits.'],
    ]) {
      const arrived = () => expect(status(page)).toContainText(words);
      await doubleTap(page, await centreOf(button(page, name)), async () => {
        await arrived();
        if (name === 'Next') await shown(page);
      });
      await arrived();
    }
  });
}

test('a double tap on Continue does not press Ready, and the next tap does', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await start(page);
  const number = await climb(page, 2);
  // On a small phone, Continue covers this corner of Ready.
  const { x, y } = await button(page, 'Ready').boundingBox();
  await page.reload();
  await button(page, 'Continue').waitFor();
  await doubleTap(page, { x: x + 6, y: y + 6 }, () => shown(page));
  await expect(stat(page, 'number')).toHaveText(number);
  await button(page, 'Ready').tap();
  await expect(stat(page, 'number')).toBeEmpty();
});

test('60 digits fit a 320 px screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await start(page);
  await climb(page, 60);
  await expect(stat(page, 'number')).toBeInViewport({ ratio: 1 });
  await button(page, 'Ready').tap();
  await expect(page.getByRole('img', { name: 'Your answer' })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Submit')).toBeInViewport({ ratio: 1 });
});

test('a digit pressed while paused continues, and is typed', async ({ page }) => {
  await start(page, 'Fresh');
  await climb(page, 3);
  await button(page, 'Ready').tap();
  await button(page, 'Pause').tap();
  await expect(button(page, 'Quit game')).toBeVisible();
  await page.keyboard.press('7');
  await expect(page.getByRole('img', { name: 'Your answer' })).toHaveText('7');
});

test('Next is clear of where Delete and Submit were, and a split screen shows every key', async ({
  page,
}) => {
  await start(page);
  let number = await shown(page);
  for (const [width, height] of [
    [390, 844],
    [568, 320],
    [412, 420],
    [360, 340],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(stat(page, 'number')).toBeInViewport({ ratio: 1 });
    await key(page, 'ready').tap();
    for (const which of [...'0123456789', 'delete', 'submit']) {
      await expect(key(page, which)).toBeInViewport({ ratio: 1 });
    }
    const places = [await centreOf(key(page, 'delete')), await centreOf(key(page, 'submit'))];
    await answer(page, number, 'keyboard');
    for (const { x, y } of places) await page.touchscreen.tap(x, y);
    await page.clock.runFor(60_000);
    await expect(status(page)).toContainText(t('recall.right'));
    await key(page, 'next').tap();
    number = await shown(page);
  }
});

test('the keys keep their names when a translator replaces their text', async ({ page }) => {
  await start(page);
  const number = await shown(page);
  await key(page, 'ready').tap();
  const keypad = page.getByRole('group', { name: t('recall.keypad') });
  await keypad.evaluate((keys) => {
    const texts = [...keys.querySelectorAll('*')].flatMap((one) => [...one.childNodes]);
    for (const text of texts.filter((one) => one instanceof Text && one.data.trim())) {
      text.replaceWith(
        Object.assign(document.createElement('font'), { textContent: text.textContent }),
      );
    }
  });
  await answer(page, number);
  await expect(key(page, 'next')).toHaveText(t('recall.key.next'));
  await key(page, 'next').tap();
  await expect(keypad).not.toContainText(t('recall.key.next'));
  await expect(key(page, '5')).toHaveText('5');
});

test('station 1 points the way, and one wrong answer costs only its star', async ({ page }) => {
  await startStation(page, 1);
  await expect(page.getByText(t('recall.lesson.first'))).toBeVisible();
  await listen(page);
  const pointed = page.getByRole('button').filter({ has: page.locator('[data-pointer]') });
  for (let taps = 0; taps < 5; taps++) await pointed.tap();
  await expect(stat(page, 'score')).toHaveText('1');
  await listen(page);
  await expect(pointed).toHaveCount(0);
  await answer(page, '000');
  await page.reload();
  await passGate(page);
  await key(page, 'next').tap();
  await answer(page, await listen(page));
  await page.clock.resume();
  await expect(stat(page, 'stars')).toHaveText('2');
  await expect(dialog(page)).toContainText(t('recall.nextStar.station', { right: 3, earned: 2 }));
});

test('reordering can be played by ear, and Rules says how', async ({ page }) => {
  await startStation(page, 17);
  await answer(page, (await listen(page)).sort(), 'keyboard');
  await expect(stat(page, 'score')).toHaveText('1');
  await button(page, t('play.rules')).tap();
  await expect(page.getByText(t('recall.help.sorted'))).toBeVisible();
});

test('what is asked shows before a showing and during it', async ({ page }) => {
  const task = t('recall.task.digits', { order: 'sorted' });
  await page.goto('#/recall/line/19');
  await expect(status(page)).toHaveText(new RegExp(task));
  await passGate(page);
  await expect(key(page, 'ready')).toBeVisible();
  await expect(page.locator('[data-board]').getByText(task)).toBeInViewport({ ratio: 1 });
  await expect(status(page)).toContainText(task);
});

test('groups come one at a time, on the beat', async ({ page }) => {
  await startStation(page, 5);
  const number = await lastNumber(page);
  for (const [ms, digits] of [
    [990, ''],
    [20, number.slice(0, 2)],
    [1400, number.slice(2)],
    [1400, ''],
  ]) {
    await page.clock.runFor(ms);
    await expect(stat(page, 'number')).toHaveText(digits);
  }
  await keypadAwake(page);
});

test('a path lights one key at a time, and a dialog holds it unseen', async ({ page }) => {
  await startStation(page, 21);
  const lit = page.locator('.lit');
  const seen = [];
  for (let step = 1; step <= 3; step++) {
    await page.clock.runFor(905);
    await expect(stat(page, 'number')).toHaveText('•'.repeat(step));
    seen.push((await lit.textContent()).trim());
  }
  await page.clock.runFor(905);
  await expect(lit).toHaveCount(0);
  await answer(page, seen);
  await expect(stat(page, 'score')).toHaveText('1');

  await key(page, 'next').tap();
  await expect(stat(page, 'number')).toHaveAccessibleName(/\d/);
  await page.clock.runFor(905);
  const first = await lit.textContent();
  await button(page, t('play.quit')).tap();
  await expect(lit).toHaveCount(0);
  await page.clock.runFor(10_000);
  await button(dialog(page), t('common.cancel')).tap();
  await expect(lit).toHaveText(first);
});
