import { gains, type Board } from '../model/board.ts';
import { boardOf, type Recipe } from '../model/duel/boards.ts';
import { duelRules, openColours, seatToPlay, sourceOf } from '../model/duel/rules.ts';

/** A duel for a picture, after so many moves that each took the most cells. */
export function exampleDuel(recipe: Recipe, moves: number): Board {
  let state = duelRules.start({ variant: 'two', starter: 0, board: boardOf(recipe) });
  for (let move = 0; move < moves; move++) {
    const board = state.boards.at(-1)!;
    const taken = gains(board, sourceOf(board, seatToPlay(state)));
    const [colour] = openColours(board).sort((a, b) => taken[b]!.length - taken[a]!.length);
    state = duelRules.step(state, { type: 'paint', colour: colour! }) ?? state;
  }
  return state.boards.at(-1)!;
}
