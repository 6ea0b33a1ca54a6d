// What the benchmark of play presses in each game.
import '../support/messages.ts';
import { colourName } from '../../src/games/flood/board/palette.ts';
import { solve } from '../../src/games/flood/solver/solve.ts';
import { searches } from '../../src/games/numbers/solver/searches.ts';
import { dealer as pairsDealer } from '../../src/games/pairs/model/dealer.ts';
import { bugs } from '../e2e/players/bugs.ts';
import { flood } from '../e2e/players/flood.ts';
import { cell, numbers } from '../e2e/players/numbers.ts';
import { pairs, tile } from '../e2e/players/pairs.ts';
import { recall } from '../e2e/players/recall.ts';
import { table } from '../support/bug-watch.ts';
import { button } from '../support/test.ts';

/** Odd, so that taps which undo each other still leave a mark. */
export const TAPS = 19;

const times = (make) => Array.from({ length: TAPS }, (_, at) => make(at));
const floodWin = (board) => solve(board).map(colourName);
const numbersWin = (cells) =>
  searches.thorough({ cells }).flatMap((move) => (move === 'generate' ? 'Generate' : move));

function pairsWin(text) {
  const { tiles } = pairsDealer.fromLink(text);
  return [...tiles.keys()].sort((a, b) => tiles[a] - tiles[b]);
}

/** Waits until a board takes taps, by the names that release 1 has too. */
export async function untilPlayable(page, { id }) {
  if (id !== 'recall' && id !== 'bugs') return page.getByRole('grid').waitFor();
  await button(page, 'Start').tap();
  // A first number's showing, or the countdown.
  await page.waitForTimeout(4000);
}

/** Where to tap on each largest board, and the event that it acts on if that is not a click. */
export const tapsOf = {
  baseline: (page) => ({ targets: times(() => page.getByRole('button')) }),
  flood(page) {
    const names = floodWin(flood.largest);
    return { targets: times((at) => button(page, names[at])) };
  },
  numbers(page) {
    const slots = numbersWin(numbers.largest);
    return { targets: times((at) => cell(page, slots[at])) };
  },
  pairs(page) {
    const matches = pairsWin(pairs.largest);
    // Matches and mismatches by turns.
    return { targets: times((at) => tile(page, at % 4 < 2 ? matches[at] : matches.at(-2 * at))) };
  },
  recall: (page) => ({ targets: times((at) => button(page, at % 2 ? 'Delete' : '1')) }),
  bugs: (page) => ({ event: 'pointerdown', targets: times(() => table(page)) }),
};

/** A short round of each game: buttons by name, cells by number, and what to wait for. */
export const quickRounds = {
  flood: { text: flood.link, presses: floodWin(flood.link) },
  numbers: { text: '1928', presses: numbersWin('1928') },
  pairs: { text: pairs.link, presses: pairsWin(pairs.link) },
  recall: {
    text: recall.link,
    presses: ['Start', { once: '[data-stat=number]' }, 'Ready', '0', 'Submit'],
  },
  bugs: { text: bugs.link, presses: ['Start', 'Quit'], end: 'form' },
};
