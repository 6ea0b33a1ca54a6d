import type { MoveCode } from '../../../engine/contract/sharing.ts';
import { matchesIn } from './deal.ts';
import type { Action, State } from './rules.ts';

const PLAIN = ['hide', 'concede', 'look', 'peek'] as const;

/** After the plain actions, each tile has two numbers: a person's pick, and the computer's. */
export const moveCode: MoveCode<State, Action> = {
  write: (action) => [
    'tile' in action
      ? PLAIN.length + 2 * action.tile + Number(action.type === 'computer')
      : PLAIN.indexOf(action.type),
  ],
  read(next) {
    const code = next();
    const pick = code - PLAIN.length;
    if (pick < 0) return { type: PLAIN[code] };
    return { type: pick % 2 ? 'computer' : 'pick', tile: Math.floor(pick / 2) };
  },
};

export const progress = ({ deal, piles }: State): number => piles.flat().length / matchesIn(deal);
