import type { Outcome, Rules } from '../../../engine/contract/rules.ts';
import { COLOURS, goalsLeft, ownColour, paint, playOut, type Board, type Twists } from './board.ts';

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

export const VARIANTS = ['station', 'express', 'second-look'] as const;

/** A position on the way of a deal's solution, at which a tempting colour costs a move. */
export interface KeyMoment {
  /** How many of the solution's moves lead to it. */
  move: number;
  tempting: number;
  /** Every optimal colour there. The solution plays the first. */
  right: number[];
}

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
  variant?: (typeof VARIANTS)[number];
  /** A second look starts at its key moment, and the first move decides it. */
  key?: KeyMoment;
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

export const coloursOf = (deal: Deal): number[] => COLOURS.slice(0, deal.colours);

const canPlay = (deal: Deal, board: Board, colour: number): boolean =>
  coloursOf(deal).includes(colour) && colour !== ownColour(board, deal);

/** What was played at the deal's key moment. Undefined if the game has not gone through it. */
export function answerOf({ boards, deal }: State) {
  const { key, solution } = deal;
  const after = key && boards[key.move + 1];
  if (!key || !after) return undefined;
  const board = playOut(deal.board, solution.slice(0, key.move), deal).at(-1)!;
  if (board !== boards[key.move]) return undefined;
  const colour = ownColour(after, deal);
  return { board, key, colour, right: key.right.includes(colour) };
}

function outcomeOfLook(state: State): Outcome | null {
  const answer = answerOf(state);
  if (!answer) return null;
  const facts = { moves: 1, best: 1, left: goalsLeft(boardNow(state), state.deal).length };
  return { verdict: answer.right ? 'won' : 'lost', facts, assisted: state.assisted };
}

function outcome(state: State): Outcome | null {
  if (state.deal.variant === 'second-look') return outcomeOfLook(state);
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
