import * as v from 'valibot';
import { pairOf, whole } from '../../../engine/schema.ts';
import {
  COLOURS,
  isLand,
  MAX_SIDE,
  movesToWin,
  sideOf,
  springsOf,
  TUNNELS,
  type Board,
  type Twists,
} from './board.ts';
import { coloursOf, LESSONS, VARIANTS, type Deal } from './rules.ts';

const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_MARKS = 12;

const colour = whole(0, COLOURS.length - 1);
const cell = whole(0, MAX_CELLS - 1);
const cells = v.pipe(v.array(cell), v.minLength(1), v.maxLength(MAX_MARKS));
const keySchema = v.object({
  move: whole(0, MAX_CELLS),
  tempting: colour,
  right: v.pipe(v.array(colour), v.minLength(1), v.maxLength(COLOURS.length)),
});

/** Each spring, tunnel mouth and passenger has a cell to itself, and the springs share a colour. */
export function hasSoundTwists(board: Board, twists: Twists): boolean {
  const { tunnels = [], passengers = [] } = twists;
  const springs = springsOf(board, twists);
  const marked = [...springs, ...tunnels.flat(), ...passengers];
  return (
    new Set(marked).size === marked.length &&
    marked.every((mark) => isLand(board, mark)) &&
    springs.every((spring) => board[spring] === board[springs[0]!])
  );
}

function hasSoundKey({ key, solution, variant }: Deal): boolean {
  if (variant === 'second-look' && key?.move !== 0) return false;
  return !key || (key.right[0] === solution[key.move] && !key.right.includes(key.tempting));
}

/** The solution must win within par. Only a search could tell whether it is a shortest one. */
function isSound(deal: Deal): boolean {
  const { board, par, solution } = deal;
  if (!Number.isInteger(sideOf(board)) || !hasSoundTwists(board, deal)) return false;
  if (!hasSoundKey(deal)) return false;
  if (solution.length === 0 || solution.length > par) return false;
  const playable = solution.every((move) => coloursOf(deal).includes(move));
  return playable && movesToWin(board, solution, deal) === solution.length;
}

export const dealSchema = v.pipe(
  v.object({
    board: v.pipe(v.string(), v.maxLength(MAX_CELLS), v.regex(/^\.*[0-5][.0-5]*$/)),
    par: whole(1, MAX_CELLS),
    solution: v.array(colour),
    colours: v.exactOptional(whole(2, COLOURS.length)),
    springs: v.exactOptional(cells),
    tunnels: v.exactOptional(v.pipe(v.array(pairOf(cell)), v.maxLength(TUNNELS.length))),
    passengers: v.exactOptional(cells),
    lesson: v.exactOptional(v.picklist(LESSONS)),
    variant: v.exactOptional(v.picklist(VARIANTS)),
    key: v.exactOptional(keySchema),
  }),
  v.check((deal) => isSound(deal)),
);

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('paint'), colour }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('hint'), undos: whole(), colour }),
]);
