// Only Solo's rounds are raced and sent as a log. A duel's moves are colours too, and can be watched.
import type { MoveCode } from '../../../engine/contract/sharing.ts';
import { COLOURS, goalsLeft } from './board.ts';
import { boardNow, type Action, type State } from './rules.ts';

const UNDO = COLOURS.length;

/** A colour is itself. Then comes Undo, and then the hints, by their undos and their colour. */
export const moveCode: MoveCode<unknown, Action> = {
  write(action) {
    if (action.type === 'hint') return [UNDO + 1 + action.undos * COLOURS.length + action.colour];
    return [action.type === 'paint' ? action.colour : UNDO];
  },
  read(next) {
    const code = next();
    if (code <= UNDO) return code === UNDO ? { type: 'undo' } : { type: 'paint', colour: code };
    const hint = code - UNDO - 1;
    return {
      type: 'hint',
      undos: Math.floor(hint / COLOURS.length),
      colour: hint % COLOURS.length,
    };
  },
};

export const progress = (state: State): number =>
  1 -
  goalsLeft(boardNow(state), state.deal).length / goalsLeft(state.deal.board, state.deal).length;
