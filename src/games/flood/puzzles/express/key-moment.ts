import { greediest, paint } from '../../model/board.ts';
import type { Layout } from '../../model/puzzle-link.ts';
import { isIdea, reasonFor } from '../../model/reasons.ts';
import type { Deal } from '../../model/rules.ts';
import { bestColours, solveAgain } from '../../solver/advice.ts';
import { solveCheaply, type Budget } from '../../solver/solve.ts';

/** Any later, and a choice is a matter of counting what is left. */
const LEAST_MOVES_AFTER = 3;

/**
 * Takes the most cells until that would cost a move. It is a key moment if every optimal colour
 * there takes fewer cells, for a reason that can be named. The deal's solution then goes through it.
 */
export function withKeyMoment(deal: Deal): Deal | null {
  const played: number[] = [];
  let { board } = deal;
  for (let needed = deal.solution.length; needed > LEAST_MOVES_AFTER; needed--) {
    const biggest = greediest(board, deal);
    const sound = biggest.find((one) => solveAgain(paint(board, one, deal), deal).length < needed);
    if (sound !== undefined) {
      played.push(sound);
      board = paint(board, sound, deal);
      continue;
    }

    const tempting = biggest[0]!;
    const right = bestColours(board, deal, needed, tempting);
    if (!right.every((colour) => isIdea(reasonFor(board, deal, tempting, colour)))) return null;
    const rest = solveAgain(paint(board, right[0]!, deal), deal);
    const solution = [...played, right[0]!, ...rest];
    return { ...deal, solution, key: { move: played.length, tempting, right } };
  }
  return null;
}

/** The Express deal of a layout, without its key moment. Null when it is beyond the solver. */
export function solved({ spare, ...layout }: Layout, budget?: Budget): Deal | null {
  const solution = solveCheaply(layout.board, layout, {}, budget);
  return solution && { ...layout, par: solution.length + spare, solution, variant: 'express' };
}

/** The whole deal that a link's layout stands for. */
export function puzzleOf(layout: Layout): Deal | null {
  const deal = solved(layout);
  return deal && (withKeyMoment(deal) ?? deal);
}
