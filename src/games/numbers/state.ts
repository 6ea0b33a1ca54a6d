/** A round of Numbers as plain data, and what may be asked of it. */
import { digitsOf, type Cells, type Line, type Move, type Pair } from './cells.ts';

/** The part of a round that Undo and Rewind bring back. */
export interface Position {
  cells: Cells;
  /** Moves between the start and here. */
  moves: number;
  /** All points earned on the way here, whatever has been spent. */
  earned: number;
  /** A line that wins from here, where one is known. */
  line: Line | null;
  /** Generates in a row that led here. */
  streak: number;
  /** Whether a hint has been paid for here. */
  hinted: boolean;
}

/** What the latest action did. Slots and rows are counted on the board as it was before. */
export type Change =
  | { type: 'start' | 'select' | 'deselect' | 'generate' | 'hint' | 'shuffle' }
  | { type: 'miss'; slots: Pair }
  | { type: 'pair' | 'fifth'; slots: readonly number[]; rows: number[] }
  | { type: 'undo'; of: 'pair' | 'generate' }
  | { type: 'rewind'; moves: number };

export interface State {
  position: Position;
  /** Earlier positions, from the start onwards. */
  past: readonly Position[];
  score: number;
  generates: number;
  shuffles: number;
  assisted: boolean;
  moved: boolean;
  selected: number | null;
  /** The move that a hint is showing. */
  hint: Move | null;
  /** What Undo would take back. */
  undo: 'pair' | 'generate' | null;
  change: Change;
}

export type Action =
  | { type: 'pick'; slot: number }
  | { type: 'generate' | 'undo' | 'fifth' | 'shuffle' }
  /** `line` is a line that a search found from this position. */
  | { type: 'hint'; line?: Line }
  /** `found` is a line that a search found from a position in `past`. */
  | { type: 'rewind'; found?: { index: number; line: Line } };

export const POINTS = { pair: 2, row: 10 };
export const FIFTH_NEEDS = 50;

/** What each tool would take from the score now. */
export const costsOf = ({ position, score, undo }: State) => ({
  generate: 0,
  hint: position.hinted ? 0 : 3,
  undo: undo === 'generate' ? 0 : 5,
  fifth: Math.floor(score / 5),
  shuffle: 10,
  rewind: 10,
});

export type ToolName = keyof ReturnType<typeof costsOf>;

export function isAvailable(state: State, tool: ToolName): boolean {
  switch (tool) {
    case 'undo':
      return state.undo !== null;
    case 'fifth':
      return state.score >= FIFTH_NEEDS && digitsOf(state.position.cells).length > 4;
    case 'shuffle':
      return state.score >= costsOf(state).shuffle;
    case 'rewind':
      return state.past.length > 0;
    default:
      return true;
  }
}

/** The index of the latest position that is known to be winnable, or -1. */
export const lastWinnable = (past: readonly Position[]): number =>
  past.findLastIndex(({ line }) => line !== null);
