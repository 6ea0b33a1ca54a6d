import { goalsLeft, ownColour, regionOf, wipeable } from './board.ts';
import type { State } from './rules.ts';

const FIRST_STEP = -2;
const STEPS = 11;

/**
 * The cue for the latest move. It climbs with each move in a row that took something, and is at its
 * best for wiping out a colour or reaching a passenger. It tells nothing that the board does not.
 */
export function soundOf({ boards, deal }: State): ['bad' | 'good' | 'great', step?: number] {
  const sizes = boards.map((board) => regionOf(board, deal).size);
  const run =
    sizes.length - 1 - sizes.findLastIndex((size, move) => move === 0 || size === sizes[move - 1]);
  if (run === 0) return ['bad'];

  const [before, after] = [boards.at(-2)!, boards.at(-1)!];
  const great = deal.passengers
    ? goalsLeft(after, deal).length < goalsLeft(before, deal).length
    : wipeable(before, deal).includes(ownColour(after, deal));
  // On a long board it climbs more slowly, so that it does not reach the top before the end.
  const pace = Math.min(1, STEPS / deal.solution.length);
  return [great ? 'great' : 'good', FIRST_STEP + Math.floor((run - 1) * pace)];
}
