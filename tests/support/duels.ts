// Flood's duel in the browser.
import { colourName } from '../../src/games/flood/board/palette.ts';
import { COLOURS } from '../../src/games/flood/model/board.ts';
import { colourButton } from '../e2e/players/flood.ts';
import { t } from './messages.ts';
import { button, expect, radio, status } from './test.ts';

/** `choices` are the names of more radios to check. */
export async function startDuel(page, mode: string, ...choices: string[]) {
  await page.goto('#/flood');
  for (const name of [mode, t('common.size', { side: 6 }), ...choices])
    await radio(page, name).check();
  await button(page, t('play.start')).click();
  await expect(page.getByRole('grid')).toBeVisible();
}

/** Plays the colour that the status line says takes the most. */
export async function takeMost(page) {
  const said = await status(page).textContent();
  const open = Array.from({ length: 50 }, (_, less) => 49 - less).flatMap((taken) =>
    COLOURS.filter((colour) =>
      said.includes(t('flood.duel.gain', { colour: colourName(colour), taken })),
    ),
  );
  await colourButton(page, open[0]).and(page.locator('[aria-disabled=false]')).tap();
  await expect(page.locator('main [role=status]').first()).not.toHaveText(said);
}

/** Whether a person can choose a colour now. */
export const hasTurn = async (page) =>
  (await page.locator('[role=group] [aria-disabled=false]').count()) > 0;
