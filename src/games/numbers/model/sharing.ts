import type { MoveCode } from '../../../engine/contract/sharing.ts';
import { digitsOf, gemCount } from './cells.ts';
import { rewindIndex, type Action, type State } from './state.ts';

const TOOLS = [
  { type: 'generate' },
  { type: 'undo' },
  { type: 'fifth' },
  { type: 'resign' },
  { type: 'hint' },
  { type: 'shuffle' },
  { type: 'shuffle', blind: true },
] as const;
const REWIND = TOOLS.length;

/** A tool is its place in the list, and a pick comes after them. What a search found is left out. */
export const moveCode: MoveCode<State, Action> = {
  write(action, before) {
    if (action.type === 'pick') return [REWIND + 1 + action.slot];
    if (action.type === 'rewind') return [REWIND, action.to ?? rewindIndex(before, action.found)];
    return [TOOLS.findIndex(({ type }) => type === action.type) + Number('blind' in action)];
  },
  read(next) {
    const code = next();
    if (code === REWIND) return { type: 'rewind', to: next() };
    return TOOLS[code] ?? { type: 'pick', slot: code - REWIND - 1 };
  },
};

/** The gems that are collected, or else the share of the digits so far that are cleared. */
export function progress({ deal, position: { cells, moves }, generates }: State): number {
  if (deal.gems) return 1 - gemCount(cells) / gemCount(deal.cells);
  const cleared = 2 * (moves - generates);
  return cleared / (cleared + digitsOf(cells).length);
}
