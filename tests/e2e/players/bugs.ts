import type { Page } from '@playwright/test';
import { drawn, screenPoints, table, watchTable } from '../../support/bug-watch.ts';
import { patternOf } from '../../support/cells.ts';
import { hurry } from '../../support/hurry.ts';
import { t } from '../../support/messages.ts';
import type { Player } from '../../support/player.ts';
import { button, expect, radio, stat, status } from '../../support/test.ts';

const score = async (page: Page) => Number(await stat(page, 'score').textContent());

async function ready(page: Page, input = 'touch') {
  const main = page.getByRole('main');
  const gate = button(main, t('play.start')).or(button(main, t('common.continue')));
  await expect(stat(page, 'food')).toBeVisible();
  await watchTable(page);
  await expect(gate.or(table(page))).toBeVisible();
  await hurry(page, 'timers', async () => {
    if (await gate.isVisible()) await (input === 'touch' ? gate.click() : gate.press('Enter'));
    await expect(table(page)).toBeVisible();
    const counting = patternOf('bugs.spoken.countdown', 'count');
    await expect
      .poll(async () => (await status(page).textContent()).trim(), { intervals: [20] })
      .not.toMatch(counting);
  });
}

/** Repeats a try until it scores, since a bug may walk on between being seen and being hit. */
async function untilScored(page: Page, attempt: () => Promise<void>) {
  const before = await score(page);
  await expect
    .poll(() => attempt().then(() => score(page)), { intervals: [20], timeout: 30_000 })
    .toBeGreaterThan(before);
}

export const bugs: Player = {
  id: 'bugs',
  get name() {
    return t('bugs.name');
  },
  // Its first four bugs are bees, which leave the most time.
  link: '1-368',
  largest: 'swarm-87',
  choose: (page) => radio(page, t('bugs.level1')).check(),
  ready,

  async move(page) {
    const onScreen = await screenPoints(page);
    await hurry(page, 'frames', () => page.waitForFunction(() => window.picture?.bugs.length));
    await untilScored(page, async () => {
      const [bug] = (await drawn(page)).bugs;
      if (!bug) return;
      // A little ahead of it, for the time that the touch takes to arrive.
      const { x, y } = onScreen({ x: bug.x, y: bug.y + 14 });
      await page.touchscreen.tap(x, y);
    });
  },

  // Time and food change by themselves while the round runs. Only a move changes the score.
  position: async (page) => ({ score: await score(page) }),

  async finish(page, input) {
    await ready(page, input);
    if (input === 'keyboard') {
      await page.keyboard.press('Shift');
      await untilScored(page, async () => {
        const [letter] = (await drawn(page)).letters;
        if (letter) await page.keyboard.press(letter);
      });
    }
    const ticket = page.getByRole('dialog');
    const onward = button(page.getByRole('group'), t('common.continue'));
    await hurry(page, 'frames', async () => {
      // Each creature that is new to the player holds the clock.
      for (;;) {
        await expect(ticket.or(onward)).toBeVisible({ timeout: 120_000 });
        if (await ticket.isVisible()) return;
        await onward.press('Enter');
      }
    });
  },
};
