import { violations } from '../support/axe.ts';
import { t } from '../support/messages.ts';
import { centreOf } from '../support/taps.ts';
import { button, cellContents, dialog, expect, stat, status, test } from '../support/test.ts';
import {
  clearBoard,
  isFace,
  memorise,
  pairs,
  peekAtAll,
  skipToTicket,
  tile,
} from './players/pairs.ts';

const facesUp = async (page) => (await cellContents(page)).filter(isFace);
const look = (page, seconds) => button(page, t('pairs.lookFor', { seconds }));

/** Opens a station with the page's timers stopped, so that they wait for `page.clock.runFor`. */
async function openFrozen(page, station) {
  await page.clock.install({ time: 0 });
  await page.goto(`#/pairs/line/${station}`);
  await pairs.ready(page);
  await page.clock.pauseAt(600_000);
}

test('the first station teaches by its pointer, and no slips earn three stars', async ({
  page,
}) => {
  await openFrozen(page, 1);
  const tapPointer = async () => {
    const { x, y } = await centreOf(page.locator('[data-pointer]'));
    await page.touchscreen.tap(x, y);
  };
  await expect(page.getByText(t('pairs.lesson.look'))).toBeVisible();
  await tapPointer();
  await expect.poll(() => facesUp(page)).toHaveLength(6);
  const faces = [];
  await memorise(page, faces);
  await page.clock.runFor(4000);
  await expect(page.getByText(t('pairs.lesson.two'))).toBeVisible();
  await tapPointer();
  await tapPointer();
  await expect(stat(page, 'score')).toHaveText('1');
  await clearBoard(page, { faces });
  await skipToTicket(page);
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('a glimpse is held by a dialog and a reload, and is neither lost nor repeated', async ({
  page,
}) => {
  await openFrozen(page, 4);
  await look(page, 5).tap();
  const faces = await facesUp(page);
  expect(faces).toHaveLength(8);
  await page.clock.runFor(1900);

  await button(page, t('pairs.concede')).tap();
  await expect(dialog(page)).toBeVisible();
  await page.clock.runFor(20_000);
  expect(await facesUp(page)).toEqual([]);
  await button(dialog(page), t('common.cancel')).tap();
  await expect.poll(() => facesUp(page)).toEqual(faces);

  await page.reload();
  await expect(status(page)).toContainText(t('pairs.glimpse.held'));
  expect(await facesUp(page)).toEqual([]);
  await look(page, 3).tap();
  await page.clock.runFor(2900);
  expect(await facesUp(page)).toEqual(faces);
  await page.clock.runFor(200);
  expect(await facesUp(page)).toEqual([]);

  await page.reload();
  await pairs.ready(page);
  await expect(button(page, t('pairs.look'))).toHaveCount(0);
  await tile(page, 0).tap();
  expect(await facesUp(page)).toHaveLength(1);
});

test('a glimpse can be heard one tile at a time, and a shaped board played by keyboard', async ({
  page,
}) => {
  await page.goto('#/pairs/line/2');
  await pairs.ready(page);
  expect(await violations(page)).toEqual([]);
  const faces = [];
  await button(page, t('pairs.oneByOne')).focus();
  for (let peek = 0; peek < 8; peek++) {
    await page.keyboard.press('Enter');
    await expect(status(page)).toContainText(await tile(page, peek).getAttribute('aria-label'));
    expect((await memorise(page, faces)).filter(isFace)).toHaveLength(1);
  }
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText(t('pairs.spoken.glimpseOver'));
  await clearBoard(page, { input: 'keyboard', faces });
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('a rival is introduced on the board and in Rules, and plays its turns to the end', async ({
  page,
}) => {
  await openFrozen(page, 11);
  await expect(page.locator('bdi')).toHaveText([t('match.you'), t('pairs.goldfish.name')]);
  await expect(page.getByText(t('pairs.goldfish.habit'))).toBeVisible();
  await button(page, t('play.rules')).tap();
  await expect(page.getByRole('heading', { name: t('pairs.goldfish.name') })).toBeVisible();
  await button(page, t('common.continue')).tap();
  await pairs.ready(page);

  await clearBoard(page, { wait: () => page.clock.runFor(2000) });
  const won = Number(await stat(page, 'score-1').textContent()) > 3;
  await skipToTicket(page);
  // The player forgets nothing, so it passes whatever the draw.
  await expect(stat(page, 'stars')).toHaveText(won ? '3' : '2');
  await expect(dialog(page).getByRole('heading')).toHaveText(
    t(won ? 'match.headline.beaten' : 'pairs.headline.lostPassed', {
      name: t('pairs.goldfish.name'),
    }),
  );
});

test('two of a triple stay up through a reload, and the third clears them', async ({ page }) => {
  await page.goto('#/pairs/line/21');
  await pairs.ready(page);
  const faces = await peekAtAll(page);
  const triple = [...faces.keys()].filter((index) => faces[index] === faces[0]);
  for (const index of triple.slice(0, 2)) await tile(page, index).tap();
  await page.reload();
  await expect.poll(() => facesUp(page)).toEqual([faces[0], faces[0]]);
  await expect(stat(page, 'score')).toHaveText('0');
  await tile(page, triple[2]).tap();
  await expect(stat(page, 'score')).toHaveText('1');
  await clearBoard(page, { faces, matchSize: 3 });
  await expect(stat(page, 'stars')).toHaveText('3');
});
