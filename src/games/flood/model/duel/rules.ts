// Flood for two. Neither player may choose the other's colour, so the two regions never merge, and
// a board's text says who holds what.
import type { Outcome, Rules } from '../../../../engine/contract/rules.ts';
import { otherSeat, SEATS, type Seat } from '../../../../engine/seats.ts';
import { COLOURS, colourAt, landOf, paint, regionOf, sideOf, type Board } from '../board.ts';
import type { DuelMode } from './modes.ts';

/** Seat 0 has the bottom left corner. Against the computer and by link, it is this phone's player. */
export interface Duel {
  variant: DuelMode;
  board: Board;
  starter: Seat;
  /** The computer's seat is null. Left out by link, where the names travel with the moves. */
  players?: [string, string | null];
  /** This seat makes so many moves before the starter's first. */
  headStart?: { seat: Seat; moves: number };
  /** By link: the text that the deal is made from. See `deal.ts`. */
  code?: string;
}

/** `undo` and `send` are for a duel by link, where a move can be taken back until it is sent. */
export type DuelAction = { type: 'paint'; colour: number } | { type: 'undo' } | { type: 'send' };

export interface DuelState {
  deal: Duel;
  /** The board as dealt, and after each move. */
  boards: Board[];
  /** How many turns in a row have taken nothing, for each of those boards. */
  idle: number[];
  /** By link: this phone's latest move has not been sent. */
  unsent: boolean;
}

/** A board with whose turn it is, and how many turns in a row have taken nothing. */
export interface Turn {
  board: Board;
  seat: Seat;
  idle: number;
}

/**
 * So many turns in a row that take nothing end the game. A player who has something to take is never
 * kept from it twice running, so this takes both of them.
 */
export const MOST_IDLE = 4;

export function cornerOf(board: Board, seat: Seat): number {
  const side = sideOf(board);
  return seat ? side - 1 : board.length - side;
}

/** A seat as Solo's rules see it: a region that starts at its corner. */
export const sourceOf = (board: Board, seat: Seat) => ({ springs: [cornerOf(board, seat)] });

export const colourOf = (board: Board, seat: Seat): number =>
  colourAt(board, cornerOf(board, seat));

export const heldBy = (board: Board, seat: Seat): Set<number> =>
  regionOf(board, sourceOf(board, seat));

export const scoresOf = (board: Board): [number, number] => [
  heldBy(board, 0).size,
  heldBy(board, 1).size,
];

/** The fewest cells that are more than half. */
export const majorityOf = (board: Board): number => Math.floor(landOf(board).length / 2) + 1;

/** The four colours that neither player holds. */
export const openColours = (board: Board): number[] =>
  COLOURS.filter((colour) => SEATS.every((seat) => colourOf(board, seat) !== colour));

/** Who makes a move, counted from 0. */
export function seatAt({ starter, headStart }: Duel, move: number): Seat {
  if (headStart && move < headStart.moves) return headStart.seat;
  return (move - (headStart?.moves ?? 0)) % 2 ? otherSeat(starter) : starter;
}

export const seatToPlay = ({ deal, boards }: DuelState): Seat => seatAt(deal, boards.length - 1);

/** How things stood before a move, or else how they stand now. */
export const turnOf = ({ deal, boards, idle }: DuelState, move = boards.length - 1): Turn => ({
  board: boards[move]!,
  seat: seatAt(deal, move),
  idle: idle[move]!,
});

/** The colour of each move. */
export const movesOf = ({ deal, boards }: DuelState): number[] =>
  boards.slice(1).map((board, move) => colourOf(board, seatAt(deal, move)));

/** Whether no move can follow. By link, the last one may still have to be sent. */
export function isDecided({ boards, idle }: DuelState): boolean {
  const board = boards.at(-1)!;
  const [first, second] = scoresOf(board);
  const isFull = first + second === landOf(board).length;
  return isFull || Math.max(first, second) >= majorityOf(board) || idle.at(-1) === MOST_IDLE;
}

function outcome(state: DuelState): Outcome | null {
  if (state.unsent || !isDecided(state)) return null;
  const { deal, boards } = state;
  const board = boards.at(-1)!;
  const [cells, against] = scoresOf(board);
  const left = landOf(board).length - cells - against;
  return {
    verdict: cells > against ? 'won' : cells < against ? 'lost' : 'tied',
    // Every Flood result has a `best`, though a duel has no optimum.
    facts: { moves: boards.length - 1, best: 0, left, cells, against },
    assisted: false,
    ...(deal.players && { players: deal.players }),
  };
}

function choose(state: DuelState, colour: number): DuelState | null {
  const { deal, boards, idle } = state;
  const before = boards.at(-1)!;
  if (state.unsent || isDecided(state) || !openColours(before).includes(colour)) return null;
  const seat = seatToPlay(state);
  const after = paint(before, colour, sourceOf(before, seat));
  const isHeadStart = boards.length <= (deal.headStart?.moves ?? 0);
  const isIdle = !isHeadStart && heldBy(after, seat).size === heldBy(before, seat).size;
  return {
    deal,
    boards: [...boards, after],
    idle: [...idle, isIdle ? idle.at(-1)! + 1 : 0],
    unsent: deal.variant === 'link' && seat === 0,
  };
}

export const duelRules = {
  start: (deal): DuelState => ({ deal, boards: [deal.board], idle: [0], unsent: false }),
  step(state, action) {
    if (action.type === 'paint') return choose(state, action.colour);
    const { deal, boards, idle, unsent } = state;
    if (!unsent) return null;
    if (action.type === 'send') return { ...state, unsent: false };
    return { deal, boards: boards.slice(0, -1), idle: idle.slice(0, -1), unsent: false };
  },
  outcome,
  hasMoved: ({ boards }) => boards.length > 1,
} satisfies Rules<Duel, DuelState, DuelAction>;
