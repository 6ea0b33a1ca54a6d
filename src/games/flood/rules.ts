import type { Outcome, Rules } from '../../engine/rules.ts';
import { colourAt, isFlooded, paint, regionOf, type Board } from './board.ts';

export type Fact = 'moves' | 'best' | 'left';

export interface Deal {
  board: Board;
  par: number;
  /** The colours of one shortest solution. */
  solution: number[];
}

/** After taking back `undos` moves, the fewest that bring par within reach, play `colour`. */
export interface Hint {
  undos: number;
  colour: number;
}

export type Action =
  { type: 'paint'; colour: number } | { type: 'undo' } | ({ type: 'hint' } & Hint);

export interface State {
  deal: Deal;
  /** The board as dealt, and after each move that has not been undone. */
  boards: Board[];
  hint: Hint | null;
  last: Action['type'] | null;
  assisted: boolean;
}

/** The sizes on offer, and how many moves over the optimum par allows on each. */
export const SIZES = [
  { side: 4, spare: 0 },
  { side: 6, spare: 1 },
  { side: 8, spare: 2 },
  { side: 12, spare: 3 },
  { side: 14, spare: 4 },
] as const;

/** A side that is not on offer takes the allowance of the next size up. */
export const spareMoves = (side: number): number => SIZES.find((size) => size.side >= side)!.spare;

export const boardNow = (state: State): Board => state.boards.at(-1)!;

export const movesMade = (state: State): number => state.boards.length - 1;

export const isPerfect = (state: State): boolean =>
  isFlooded(boardNow(state)) && movesMade(state) <= state.deal.solution.length;

function outcome(state: State): Outcome<Fact> | null {
  const board = boardNow(state);
  const moves = movesMade(state);
  const won = isFlooded(board);
  if (!won && moves < state.deal.par) return null;
  return {
    verdict: won ? 'won' : 'lost',
    facts: { moves, best: state.deal.solution.length, left: board.length - regionOf(board).size },
    assisted: state.assisted,
  };
}

function choose(state: State, colour: number): State | null {
  const board = boardNow(state);
  if (colour === colourAt(board, 0)) return null;
  const boards = [...state.boards, paint(board, colour)];
  return { ...state, boards, hint: null, last: 'paint' };
}

function undo(state: State): State | null {
  if (movesMade(state) === 0) return null;
  // A hint that asked for undos counts them down, and then shows its move.
  const hint = state.hint?.undos ? { ...state.hint, undos: state.hint.undos - 1 } : null;
  return { ...state, boards: state.boards.slice(0, -1), hint, last: 'undo', assisted: true };
}

function showHint(state: State, { undos, colour }: Hint): State | null {
  const board = state.boards[movesMade(state) - undos];
  if (state.hint || !board || colour === colourAt(board, 0)) return null;
  return { ...state, hint: { undos, colour }, last: 'hint', assisted: true };
}

export const rules = {
  start: (deal): State => ({
    deal,
    boards: [deal.board],
    hint: null,
    last: null,
    assisted: false,
  }),
  step(state, action) {
    if (outcome(state)) return null;
    if (action.type === 'paint') return choose(state, action.colour);
    return action.type === 'undo' ? undo(state) : showHint(state, action);
  },
  outcome,
  hasMoved: (state) => movesMade(state) > 0 || state.assisted,
} satisfies Rules<Deal, State, Action>;
