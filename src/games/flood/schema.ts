import * as v from 'valibot';
import { whole } from '../../engine/schema.ts';
import { boardProblem, COLOURS, isFlooded, playOut, sideOf } from './board.ts';
import { spareMoves, type Deal } from './rules.ts';

const colour = whole(0, COLOURS.length - 1);

/** That the solution is a shortest one is taken on trust: only a search could tell. */
function isSound({ board, par, solution }: Deal): boolean {
  if (boardProblem(board) || solution.length >= board.length) return false;
  if (par !== solution.length + spareMoves(sideOf(board))) return false;
  return playOut(board, solution).findIndex(isFlooded) === solution.length;
}

export const dealSchema = v.pipe(
  v.object({ board: v.string(), par: whole(), solution: v.array(colour) }),
  v.check(isSound),
);

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('paint'), colour }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('hint'), undos: whole(), colour }),
]);
