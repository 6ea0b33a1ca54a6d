/** A second look: one position, and one move to find. */
import { isSameMove, type Move, type Solution } from './cells.ts';
import type { State } from './state.ts';

export interface Answer {
  move: Move;
  right: boolean;
  /** A solution: the one that begins with the player's move, if that was right. */
  line: Solution;
  /** The wrong move to explain: the one just made, or else the one made before. */
  slip: Move;
}

/** Null in any other round, and until the move is made. */
export function answerOf({ deal: { question }, lastMove: move }: State): Answer | null {
  if (!question || !move) return null;
  const own = question.wins.find(([first]) => isSameMove(first, move));
  return { move, right: !!own, line: own ?? question.wins[0]!, slip: own ? question.slip : move };
}
