// The text of a `/deal/2/` link: `<cells>-<colours>-<spare>`. The cells run row by row, each a
// colour's digit or `x` for water. A letter after a digit marks that cell, as in a chart.
import { phrase, type Label } from '../../../messages/phrase.ts';
import {
  COLOURS,
  isFlooded,
  landOf,
  MAX_SIDE,
  sideOf,
  TUNNELS,
  WATER,
  type Board,
  type Twists,
} from './board.ts';
import { markOn, twistsIn } from './chart.ts';
import { distances } from './reasons.ts';
import type { Deal } from './rules.ts';
import { hasSoundTwists, MAX_MARKS } from './schema.ts';

/** What a link holds. The solver works out the rest of the deal. */
export interface Layout extends Twists {
  board: Board;
  colours: number;
  /** How many moves par allows over the optimum. */
  spare: number;
}

const MIN_SIDE = 3;
const LINK_WATER = 'x';
const FORM = /^((?:x|[0-5][SPABC]?)+)-([2-6])-(\d)$/;
/** The largest board with a mark on every cell, and the two numbers. */
const MAX_LENGTH = 2 * MAX_SIDE * MAX_SIDE + 4;
const TOO_LARGE = phrase('flood.link.tooLarge', { side: MAX_SIDE, marks: MAX_MARKS });

export function toPuzzleLink(deal: Deal): string | null {
  const { board, colours = COLOURS.length, par, solution, variant } = deal;
  if (variant !== 'express') return null;
  const cells = [...board].map((own, cell) =>
    own === WATER ? LINK_WATER : own + markOn(cell, deal),
  );
  return `${cells.join('')}-${colours}-${par - solution.length}`;
}

function problemOf({ board, colours, ...twists }: Layout, marks: string[]): Label | null {
  const count = (letter: string) => marks.filter((mark) => mark === letter).length;
  const side = sideOf(board);
  if (side > MAX_SIDE || count('S') > MAX_MARKS || count('P') > MAX_MARKS) return TOO_LARGE;
  if (!Number.isInteger(side) || side < MIN_SIDE) {
    return phrase('flood.link.shape', { least: MIN_SIDE, most: MAX_SIDE, cells: board.length });
  }
  const land = landOf(board);
  if (land.length === 0 || isFlooded(board, twists)) return 'flood.link.flooded';
  const paired = TUNNELS.every((letter) => [0, 2].includes(count(letter)));
  if (!paired || !hasSoundTwists(board, twists)) return 'flood.link.marks';
  if (land.some((cell) => Number(board[cell]) >= colours)) return 'flood.link.colours';
  return distances(board, twists).size < land.length ? 'flood.link.cutOff' : null;
}

/** What the text holds, or why it cannot be played. */
export function readPuzzleLink(text: string): { layout: Layout } | { problem: Label } {
  if (text.length > MAX_LENGTH) return { problem: TOO_LARGE };
  const [, written, colours, spare] = FORM.exec(text) ?? [];
  if (!written) return { problem: 'flood.link.form' };

  const cells = written.match(/x|\d[A-Z]?/g)!;
  const board = cells.map((cell) => (cell === LINK_WATER ? WATER : cell[0])).join('');
  const marks = cells.map((cell) => cell.slice(1));
  const layout = { board, colours: Number(colours), spare: Number(spare), ...twistsIn(marks) };
  const problem = problemOf(layout, marks);
  return problem ? { problem } : { layout };
}
