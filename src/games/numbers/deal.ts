/** What a deal is, its levels, and its link text. */
import { Refusal } from '../../engine/refusal.ts';
import { CLEARED, isClear, MAX_SLOTS, type Cells, type Line } from './cells.ts';

export interface Deal {
  cells: Cells;
  /** A line that wins it. A linked deal has none. */
  line?: Line;
}

/** How many random digits each level starts with. */
export const SIZES = { beginner: 20, intermediate: 45, expert: 70 };

/** The paper game's start: 1 to 19 without 10, digit by digit. */
export const CLASSIC = '123456789111213141516171819';

export type Level = keyof typeof SIZES | 'classic';

/** The level that could have dealt these cells, or `custom` for a link that none could. */
export function levelOf({ cells }: Deal): string {
  if (cells === CLASSIC) return 'classic';
  const [level] = Object.entries(SIZES).find(([, size]) => size === cells.length) ?? [];
  return level && !cells.includes(CLEARED) ? level : 'custom';
}

/** Why a text is not a board, or null when it is one. */
export function boardProblem(text: string): string | null {
  if (text.length > MAX_SLOTS) {
    return `A board has at most 3,000 cells, and this one has ${text.length.toLocaleString('en')}.`;
  }
  const stray = /\D/u.exec(text);
  if (stray) return `Cell ${stray.index + 1} is “${stray[0]}”, and must be a digit from 0 to 9.`;
  return isClear(text) ? 'The board has no digits to pair: it needs one from 1 to 9.' : null;
}

export function fromLink(text: string): Deal {
  const problem = boardProblem(text);
  if (problem) throw new Refusal(problem);
  return { cells: text };
}
