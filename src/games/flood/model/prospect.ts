import type { Prospect } from '../../../engine/reach.ts';
import { goalsLeft } from './board.ts';
import { answerOf, boardNow, movesMade, type State } from './rules.ts';
import { starsIn } from './stars.ts';

/** The stars still in reach. Anyone can see that each colour left to flood will take a move. */
export function prospect(state: State): Prospect {
  const { deal, assisted: helped } = state;
  if (deal.variant === 'second-look') {
    return { stars: answerOf(state)?.right === false ? 0 : 3, helped };
  }
  const board = boardNow(state);
  const colours = new Set(goalsLeft(board, deal).map((cell) => board[cell]));
  return { stars: starsIn(deal, movesMade(state) + colours.size), helped };
}
