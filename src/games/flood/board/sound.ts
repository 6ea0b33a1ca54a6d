import { cellsOf, goalsLeft, ownColour, regionOf } from '../model/board.ts';
import { boardNow, type State } from '../model/rules.ts';

const FIRST_STEP = -2;
const STEPS = 11;

/**
 * The cue for the latest move, after a `run` of moves that each took something. It is `great` for
 * wiping out a colour or reaching a passenger. It never gives away whether a move was optimal.
 */
export function soundOf(state: State, run: number): ['bad' | 'good' | 'great', step?: number] {
  const { boards, deal } = state;
  const [before, after] = [boards.at(-2)!, boardNow(state)];
  const held = regionOf(after, deal).size;
  if (held === regionOf(before, deal).size) return ['bad'];

  const great = deal.passengers
    ? goalsLeft(after, deal).length < goalsLeft(before, deal).length
    : held === cellsOf(after, ownColour(after, deal)).length;
  // In a long game the pitch rises more slowly, so that it does not reach the top before the end.
  const pace = Math.min(1, STEPS / deal.solution.length);
  return [great ? 'great' : 'good', FIRST_STEP + Math.floor(run * pace)];
}
