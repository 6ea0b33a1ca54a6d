import { colourName } from '../../../src/games/flood/board/palette.ts';
import { COLOURS } from '../../../src/games/flood/model/board.ts';
import { solve } from '../../../src/games/flood/solver/solve.ts';
import { t } from '../../support/messages.ts';
import type { Player } from '../../support/player.ts';
import { inARow } from '../../support/taps.ts';
import { cellContents, dialog, expect, radio, stat } from '../../support/test.ts';

const colourIn = (content) => COLOURS.find((colour) => content.includes(colourName(colour)));

/** The board on the screen, as link text. */
export const readBoard = async (page) => (await cellContents(page)).map(colourIn).join('');

export const colourButton = (page, colour) =>
  page.getByRole('button', { name: colourName(colour), exact: true });

export const readStat = async (page, name) => Number(await stat(page, name).textContent());

/** Chooses each colour in turn, and waits for its move to count. */
export async function play(page, colours, input = 'touch') {
  let moves = await readStat(page, 'moves');
  const tap = inARow();
  for (const colour of colours) {
    if (input === 'touch') await tap(colourButton(page, colour));
    else await page.keyboard.press(`${colour + 1}`);
    await expect(stat(page, 'moves')).toHaveText(`${++moves}`);
  }
}

export const flood: Player = {
  id: 'flood',
  get name() {
    return t('flood.name');
  },
  link: '0014514352140122',
  largest:
    '4213214021420430020052524104135104303223031351151334224354404123541125303541303435344343231400550515131313412210142252352123142515203103252432040305034310414112144123144021230202220312340520315325',

  choose: (page) => radio(page, t('common.size', { side: 6 })).check(),

  ready: (page) => expect(page.getByRole('grid')).toBeVisible(),

  move: async (page) => play(page, solve(await readBoard(page)).slice(0, 1)),

  position: async (page) => ({
    cells: await cellContents(page),
    moves: await readStat(page, 'moves'),
    par: await readStat(page, 'par'),
  }),

  async finish(page, input) {
    const left = (await readStat(page, 'par')) - (await readStat(page, 'moves'));
    await play(page, solve(await readBoard(page)).slice(0, left), input);
    await expect(dialog(page)).toBeVisible();
  },
};
