/** A round of Numbers as plain data, and what its tools cost. */
import type { Found } from '../solver/latest.ts';
import { digitsOf, kindCounts, type Move, type Pair, type Solution } from './cells.ts';
import type { Deal } from './deal.ts';
import { TRIES } from './levels.ts';
import { canGenerate, deadEnd, type Puzzle } from './puzzle.ts';

/** The part of a round that Undo and Rewind bring back. */
export interface Position extends Puzzle {
  /** Moves between the start and here. */
  moves: number;
  /** All points earned on the way here, whatever has been spent. */
  earned: number;
  /** A solution from here, where one is known. */
  solution: Solution | null;
  /** Generates in a row that led here. */
  streak: number;
  /** Whether a hint has been paid for here. */
  hinted: boolean;
}

/** What the latest action did. Slots and rows are counted on the board as it was before. */
export type Change =
  | { type: 'start' | 'select' | 'deselect' | 'generate' | 'hint' | 'shuffle' | 'resign' }
  | { type: 'miss'; slots: Pair }
  | { type: 'pair'; slots: Pair; rows: number[] }
  | { type: 'fifth'; slots: readonly number[]; rows: number[] }
  | { type: 'undo'; of: 'pair' | 'generate' }
  | { type: 'rewind'; moves: number };

export interface State {
  deal: Deal;
  position: Position;
  /** Earlier positions, from the start onwards. */
  past: readonly Position[];
  score: number;
  generates: number;
  shuffles: number;
  undos: number;
  hints: number;
  /** One, and one more for each run of Undos. */
  tries: number;
  /** The latest change of the board was an Undo, so another belongs to the same run. */
  goingBack: boolean;
  /** The latest pair or Generate. */
  lastMove: Move | null;
  assisted: boolean;
  moved: boolean;
  selected: number | null;
  /** What a hint is showing. It says `undo` where a bounded puzzle can no longer be won. */
  hint: Move | 'undo' | null;
  /** What Undo would take back. */
  undo: 'pair' | 'generate' | null;
  change: Change;
}

export type Action =
  | { type: 'pick'; slot: number }
  | { type: 'generate' | 'undo' | 'fifth' | 'resign' }
  /** `blind` marks a Shuffle of release 1, which took its first draw, whatever that gave. */
  | { type: 'shuffle'; blind?: true }
  /** What a search found: `line` wins from here, and `found` from a position in `past`. */
  | { type: 'hint'; line?: Solution; found?: Found }
  /** A log in a link has no solutions to go by, and says with `to` where in `past` it went. */
  | { type: 'rewind'; found?: Found; to?: number };

export const POINTS = { pair: 2, row: 10 };
export const FIFTH_NEEDS = 50;
export const SHUFFLE_FEE = 10;
/** After this many Generates the player may end the round. */
const RESIGN_AFTER = 4;

export type ToolName = 'generate' | 'hint' | 'undo' | 'fifth' | 'shuffle' | 'rewind';

/** Each tool's own price, of which the score pays what it can. Undo and Rewind also take back what the moves had earned. */
export const feesOf = ({ position, score, undo }: State): Record<ToolName, number> => ({
  generate: 0,
  hint: position.hinted ? 0 : 3,
  undo: undo === 'generate' ? 0 : 5,
  fifth: Math.floor(score / 5),
  shuffle: SHUFFLE_FEE,
  rewind: 10,
});

/** All that the score would fall by, if Undo or Rewind went back to this position. */
export const lossOf = (state: State, tool: 'undo' | 'rewind', target: Position): number =>
  Math.min(state.score, feesOf(state)[tool] + state.position.earned - target.earned);

/** The index of the latest position that is known to be winnable, or -1. */
export const lastWinnable = (past: readonly Position[]): number =>
  past.findLastIndex(({ solution }) => solution !== null);

/** Where in `past` Rewind goes, given what a search found. */
export const rewindIndex = ({ past }: State, found?: Found): number =>
  found?.index ?? Math.max(0, lastWinnable(past));

/** Shuffle needs two digits that could pair, and another kind to swap them with. */
export function canShuffleHelp({ cells }: Puzzle): boolean {
  const counts = kindCounts(cells).filter((count) => count > 0);
  return counts.length > 1 && counts.some((count) => count > 1);
}

/** Express takes a star for a Hint or for going back, and never takes the last one. */
export const canAffordHelp = ({ deal, tries, hints }: State): boolean =>
  deal.level !== 'express' || (hints === 0 && tries < TRIES);

export function isAvailable(state: State, tool: ToolName | 'resign'): boolean {
  const { deal, position, score } = state;
  switch (tool) {
    case 'generate':
      return canGenerate(position);
    case 'hint':
      return !deal.question && (position.hinted || canAffordHelp(state));
    case 'undo':
      return (
        state.undo !== null && (state.goingBack || state.hint === 'undo' || canAffordHelp(state))
      );
    case 'fifth':
      return score >= FIFTH_NEEDS && digitsOf(position.cells).length > 4;
    case 'shuffle':
      return score >= SHUFFLE_FEE && canShuffleHelp(position);
    case 'rewind':
      return deal.scored && state.past.length > 0;
    case 'resign':
      return state.moved && (state.generates >= RESIGN_AFTER || deadEnd(position) !== null);
  }
}
