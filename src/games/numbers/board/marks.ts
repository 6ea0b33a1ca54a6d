/** What the board points out in a state, besides its digits. */
import { kindAt, type Move } from '../model/cells.ts';
import { answerOf } from '../model/question.ts';
import { routeOf, type Route } from '../model/route.ts';
import type { Change, State } from '../model/state.ts';

export type Mark = 'selected' | 'hinted' | 'missed' | 'blocking';

/** The way between two digits that match, if they were just tried and something stands in it. */
export function nearMiss({ change, position: { cells, diagonals } }: State): Route | null {
  if (change.type !== 'miss') return null;
  const [first, second] = change.slots;
  const match = kindAt(cells, first) === kindAt(cells, second);
  return match ? routeOf(cells, change.slots, diagonals) : null;
}

export const hintedRoute = ({ hint, position: { cells, diagonals } }: State): Route | null =>
  hint && typeof hint !== 'string' ? routeOf(cells, hint, diagonals) : null;

/** By slot. A later mark replaces an earlier one. */
export function marksOf(state: State): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  for (const slot of hintedRoute(state)?.ends ?? []) marks.set(slot, 'hinted');
  if (state.change.type === 'miss')
    for (const slot of state.change.slots) marks.set(slot, 'missed');
  for (const slot of nearMiss(state)?.blockers ?? []) marks.set(slot, 'blocking');
  if (state.selected !== null) marks.set(state.selected, 'selected');
  return marks;
}

/** The move that a lesson points at, while the player keeps to its solution. */
export const guidedMove = ({ deal: { guided = 0 }, position }: State): Move | null =>
  (position.moves < guided && position.solution?.[0]) || null;

/** An answered second look shows its first position again, with the right move and a wrong one. */
export function withAnswerShown(state: State): State {
  const answer = answerOf(state);
  if (!answer) return state;
  const { move, right, line } = answer;
  const change: Change =
    right || move === 'generate' ? { type: 'hint' } : { type: 'miss', slots: move };
  return { ...state, position: state.past[0]!, past: [], hint: line[0]!, change };
}
