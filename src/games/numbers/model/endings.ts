import type { Ending } from '../../../engine/contract/mode.ts';
import type { Deal } from './deal.ts';
import { POINTS } from './state.ts';

/** Both digits of a pair can be the last of their rows. */
const MOST_FOR_A_DIGIT = POINTS.pair / 2 + POINTS.row;

export function couldEnd({ verdict, facts }: Ending, deal?: Deal): boolean {
  const { generates = 0, score = 0, left } = facts;
  // A Generate at most doubles the digits. Past 30 doublings, no score is too high.
  const copies = 1 << Math.min(generates, 30);
  if (deal && score > MOST_FOR_A_DIGIT * deal.cells.length * copies) return false;
  return verdict === 'won' ? !left : verdict === 'lost' && left !== 0;
}
