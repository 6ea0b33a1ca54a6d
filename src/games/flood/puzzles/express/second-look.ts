import { gains, paint, type Board } from '../../model/board.ts';
import { isIdea, reasonFor } from '../../model/reasons.ts';
import { rules, type Action, type Deal, type State } from '../../model/rules.ts';
import { starsIn } from '../../model/stars.ts';
import { findSlips, solveAgain, type Slip } from '../../solver/advice.ts';

/** Whether the colour that was played is a real choice, and every right one has a reason to name. */
function teaches(board: Board, deal: Deal, { played, right }: Slip): boolean {
  const hasIdea = (colour: number) => isIdea(reasonFor(board, deal, played, colour));
  return gains(board, deal)[played]!.length > 0 && right.every(hasIdea);
}

/** The first position at which a round lost a star for a reason that can be named, as a deal. */
export function secondLook(deal: Deal, actions: readonly Action[]): Deal | null {
  if (deal.variant === 'second-look') return null;
  const step = (state: State, action: Action) => rules.step(state, action) ?? state;
  const { boards } = actions.reduce(step, rules.start(deal));
  const starsAfter = (slips: number) => starsIn(deal, deal.solution.length + slips);
  const slip = findSlips(deal, boards).find(
    (one, earlier) =>
      starsAfter(earlier + 1) < starsAfter(earlier) && teaches(boards[one.move]!, deal, one),
  );
  if (!slip) return null;

  const board = boards[slip.move]!;
  const { played: tempting, right } = slip;
  const solution = [right[0]!, ...solveAgain(paint(board, right[0]!, deal), deal)];
  const key = { move: 0, tempting, right };
  const look: Deal = {
    ...deal,
    board,
    par: solution.length,
    solution,
    key,
    variant: 'second-look',
  };
  delete look.lesson;
  return look;
}
