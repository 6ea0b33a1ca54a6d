import type { Page } from '@playwright/test';
import { asGem, COLUMNS, rowOf, type Move } from '../../../src/games/numbers/model/cells.ts';
import { deadEnd, isBounded } from '../../../src/games/numbers/model/puzzle.ts';
import { searches } from '../../../src/games/numbers/solver/searches.ts';
import { patternOf, readCell } from '../../support/cells.ts';
import { t } from '../../support/messages.ts';
import type { Player } from '../../support/player.ts';
import { button, dialog, expect, radio, stat } from '../../support/test.ts';

export const cell = (page: Page, slot: number) =>
  page.locator(`[role=row][aria-rowindex="${rowOf(slot) + 1}"] > *`).nth(slot % COLUMNS);

function cellOf(content: string) {
  if (content === t('numbers.cell.cleared')) return '0';
  const gem = patternOf('numbers.cell.gem', 'digit').exec(content);
  return gem ? asGem(Number(gem.groups.digit)) : content;
}

/** The board's cells, as the rules write them. */
export async function board(page: Page) {
  const labels = await page
    .locator('[role=grid] [role=row] > *')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  // A station leaves out the columns that never hold a digit.
  return labels.map((label) => (label ? cellOf(readCell(label).content) : '0')).join('');
}

export async function tapMove(page: Page, move: Move) {
  if (move === 'generate') await button(page, t('numbers.generate')).tap();
  else for (const slot of move) await cell(page, slot).tap();
}

/** The slot that has the focus, or null when the board does not. */
async function focusedSlot(page: Page) {
  const label = await page.evaluate(
    () => document.activeElement.closest('[role=gridcell]')?.ariaLabel,
  );
  if (!label) return null;
  const { row, column } = readCell(label);
  return (row - 1) * COLUMNS + column - 1;
}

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

/** The position in the page, with a station's twists. */
async function puzzleIn(page: Page) {
  const cells = await board(page);
  if (await stat(page, 'score').count()) return { cells };
  const generate = button(page, t('numbers.generate'));
  const gems = (await stat(page, 'gems').count()) > 0;
  const diagonals = page.getByText(t('numbers.twist.diagonals'), { exact: true });
  return {
    cells,
    gems,
    generates: Number((await generate.count()) > 0 && (await generate.isEnabled())),
    diagonals: (await diagonals.count()) > 0,
    pairs: gems ? Number(await stat(page, 'pairs').textContent()) : undefined,
  };
}

/** A solution from the board as it stands, after letting go of any selected digit. */
async function plan(page: Page, input: 'touch' | 'keyboard' = 'touch') {
  await numbers.ready(page);
  const selected = page.getByRole('gridcell', { selected: true });
  if (await selected.count()) await (input === 'touch' ? selected.tap() : selected.press('Enter'));

  for (;;) {
    const puzzle = await puzzleIn(page);
    const finding = searches.thorough(puzzle);
    if (typeof finding !== 'string') return finding;
    const within = deadEnd(puzzle) ? dialog(page) : page;
    if (isBounded(puzzle)) {
      await button(within, t('play.undo')).press('Enter');
    } else {
      const confirm = page.getByRole('dialog', { name: t('numbers.rewind.title') });
      for (const place of [within, confirm])
        await button(place, t('numbers.rewind')).press('Enter');
    }
    await expect.poll(() => board(page)).not.toBe(puzzle.cells);
  }
}

export const numbers: Player = {
  id: 'numbers',
  get name() {
    return t('numbers.name');
  },
  link: '123456654321',
  largest: '9872338215681932415134229992684428555185543496459711129459886799665865',

  choose: (page) => radio(page, t('numbers.beginner')).check(),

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
      undo: await button(page, t('play.undo')).first().getAttribute('aria-disabled'),
    };
  },

  async finish(page, input) {
    const help = page.getByRole('dialog', { name: t('numbers.stuck.streakTitle') });
    for (const move of await plan(page, input)) {
      if (await help.isVisible()) await page.keyboard.press('Escape');
      await (input === 'touch' ? tapMove : keyMove)(page, move);
    }
    await expect(stat(page, 'stars')).toBeAttached();
    await expect(dialog(page)).toBeVisible();
  },
};
