import type { Outcome, Rules } from '../../engine/rules.ts';
import {
  COLOURS,
  goalsLeft,
  isFlooded,
  ownColour,
  paint,
  type Board,
  type Twists,
} from './board.ts';

export type Fact = 'moves' | 'best' | 'left';

export const LESSONS = [
  'start',
  'par',
  'stars',
  'wipe',
  'greed',
  'islands',
  'springs',
  'middle',
  'tunnels',
  'passengers',
  'terminus',
] as const;
export type Lesson = (typeof LESSONS)[number];

export interface Deal extends Twists {
  board: Board;
  /** The most moves allowed. */
  par: number;
  /** The colours of one shortest solution. */
  solution: number[];
  /** How many of the colours, from the first, can be played. All six if left out. */
  colours?: number;
  /** What the board teaches while it is played. */
  lesson?: Lesson;
  /** The mode that its results count in. The board's side if left out. */
  variant?: 'station';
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
  /** The latest action, for the words that describe it. */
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

/** The colour of each move that has not been undone. */
export const coloursPlayed = ({ boards, deal }: State): number[] =>
  boards.slice(1).map((board) => ownColour(board, deal));

export const isPerfect = (state: State): boolean =>
  isFlooded(boardNow(state), state.deal) && movesMade(state) <= state.deal.solution.length;

export const coloursOf = (deal: Deal): number[] => COLOURS.slice(0, deal.colours);

const canPlay = (deal: Deal, board: Board, colour: number): boolean =>
  coloursOf(deal).includes(colour) && colour !== ownColour(board, deal);

function outcome(state: State): Outcome | null {
  const moves = movesMade(state);
  const { par, solution, passengers } = state.deal;
  const left = goalsLeft(boardNow(state), state.deal).length;
  if (left > 0 && moves < par) return null;
  const facts: Record<string, number> = { moves, best: solution.length, left };
  if (passengers) facts.passengers = passengers.length;
  return { verdict: left > 0 ? 'lost' : 'won', facts, assisted: state.assisted };
}

function choose(state: State, colour: number): State | null {
  const board = boardNow(state);
  if (!canPlay(state.deal, board, colour)) return null;
  const boards = [...state.boards, paint(board, colour, state.deal)];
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
  if (state.hint || !board || !canPlay(state.deal, board, colour)) return null;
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
