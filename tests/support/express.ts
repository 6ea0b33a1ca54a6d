// Express in the browser, played in Numbers and Flood by whatever ends a puzzle soonest.
import { colourName } from '../../src/games/flood/board/palette.ts';
import { COLOURS } from '../../src/games/flood/model/board.ts';
import { colourButton, readStat } from '../e2e/players/flood.ts';
import { changeSettings } from './dump.ts';
import { t } from './messages.ts';
import { button, dialog, expect, stat } from './test.ts';

/** Gives a new profile the same puzzles in every run. */
export async function seedExpress(page) {
  await page.goto('#/settings');
  await expect(page.getByRole('heading', { name: t('title.settings') })).toBeVisible();
  await changeSettings(page, { expressSeed: 1 });
  await page.goto('about:blank');
}

/** Makes the move that Flood's Hint gives. */
export async function followHint(page) {
  const moves = await readStat(page, 'moves');
  await button(page, t('play.hint')).tap();
  const hinted = (colour) => t('flood.hint.play', { colour: colourName(colour) });
  const said = page.getByText(new RegExp(COLOURS.map(hinted).join('|'))).first();
  const text = await said.textContent();
  await colourButton(
    page,
    COLOURS.find((colour) => text.includes(hinted(colour))),
  ).tap();
  await expect(stat(page, 'moves')).toHaveText(`${moves + 1}`);
}

/** Wins the Flood board on the screen with hints, which gives two stars. */
export async function winWithHints(page) {
  await expect(page.getByRole('grid')).toBeVisible();
  const left = (await readStat(page, 'best')) - (await readStat(page, 'moves'));
  for (let move = 0; move < left; move++) await followHint(page);
  await expect(dialog(page)).toBeVisible();
}

/** On `#/express`: leaves only Flood ticked. */
export async function chooseFloodAlone(page) {
  for (const game of ['numbers', 'pairs', 'recall', 'bugs']) {
    await page.getByRole('checkbox', { name: t(`${game}.name`), exact: true }).uncheck();
  }
}
