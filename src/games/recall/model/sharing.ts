import type { MoveCode } from '../../../engine/contract/sharing.ts';
import { isSet, questionsIn } from './deal.ts';
import { commands, type Action, type State } from './rules.ts';

const DIGITS = 10;

/** A digit is itself, and the commands follow. */
export const moveCode: MoveCode<State, Action> = {
  write: (action) => [typeof action === 'number' ? action : DIGITS + commands.indexOf(action)],
  read(next) {
    const code = next();
    return code < DIGITS ? code : commands[code - DIGITS];
  },
};

export const progress = ({ deal, answers, score }: State): number =>
  isSet(deal) ? answers.length / questionsIn(deal) : score;
