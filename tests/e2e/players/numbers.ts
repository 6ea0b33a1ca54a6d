import type { Page } from '@playwright/test';
import { COLUMNS, rowOf, type Move } from '../../../src/games/numbers/cells.ts';
import { searches } from '../../../src/games/numbers/searches.ts';
import type { Player } from '../../support/player.ts';
import { button, cellContents, dialog, expect, radio, stat } from '../../support/test.ts';

export const cell = (page: Page, slot: number) =>
  page.locator(`[aria-label^="Row ${rowOf(slot) + 1}, column ${(slot % COLUMNS) + 1}:"]`);

/** The board as link text. */
export const board = async (page: Page) =>
  (await cellContents(page)).join('').replaceAll('cleared', '0');

export async function tapMove(page: Page, move: Move) {
  if (move === 'generate') await button(page, 'Generate').tap();
  else for (const slot of move) await cell(page, slot).tap();
}

/** The slot that has the focus, or null when the board does not. */
const focusedSlot = (page: Page) =>
  page.evaluate((columns) => {
    const [, row, column] = /^Row (\d+), column (\d+)/.exec(document.activeElement.ariaLabel) ?? [];
    return row ? (Number(row) - 1) * columns + Number(column) - 1 : null;
  }, COLUMNS);

export async function keyMove(page: Page, move: Move) {
  if (move === 'generate') return page.keyboard.press('g');
  for (const slot of move) {
    for (let at = await focusedSlot(page); at !== slot; at = await focusedSlot(page)) {
      if (at === null) await page.keyboard.press('Tab');
      else if (rowOf(at) === rowOf(slot))
        await page.keyboard.press(at < slot ? 'ArrowRight' : 'ArrowLeft');
      else await page.keyboard.press(at < slot ? 'ArrowDown' : 'ArrowUp');
    }
    await page.keyboard.press('Enter');
  }
}

/** A winning line from the board as it stands, after letting go of any selected digit. */
async function plan(page: Page, input: 'touch' | 'keyboard' = 'touch') {
  await numbers.ready(page);
  const selected = page.getByRole('gridcell', { selected: true });
  if (await selected.count()) await (input === 'touch' ? selected.tap() : selected.press('Enter'));

  for (;;) {
    const cells = await board(page);
    const line = searches.hintLine(cells);
    if (line) return line;
    const offered = await page.getByRole('dialog').count();
    await button(offered ? dialog(page) : page, 'Rewind').press('Enter');
    await button(page.getByRole('dialog', { name: 'Rewind?' }), 'Rewind').press('Enter');
    await expect.poll(() => board(page)).not.toBe(cells);
  }
}

export const numbers: Player = {
  id: 'numbers',
  name: 'Numbers',
  link: '123456654321',
  largest: '9872338215681932415134229992684428555185543496459711129459886799665865',

  choose: (page) => radio(page, 'Beginner').check(),

  ready: (page) => expect(page.getByRole('grid')).toBeVisible(),

  async move(page) {
    const [move] = await plan(page);
    await tapMove(page, move);
  },

  async position(page) {
    await numbers.ready(page);
    return {
      cells: await board(page),
      score: await stat(page, 'score').textContent(),
      generates: await stat(page, 'generates').textContent(),
      undo: await button(page, 'Undo').first().getAttribute('aria-disabled'),
    };
  },

  async finish(page, input) {
    const help = page.getByRole('dialog', { name: 'Need a hand?' });
    for (const move of await plan(page, input)) {
      if (await help.isVisible()) await page.keyboard.press('Escape');
      await (input === 'touch' ? tapMove : keyMove)(page, move);
    }
    await expect(page.getByRole('dialog', { name: 'Board cleared' })).toBeVisible();
  },
};
