import type { Ending } from '../../../engine/contract/mode.ts';
import { EXPRESS, matchesIn, type Deal } from './deal.ts';
import { sides } from './stars.ts';

export function couldEnd({ variant, verdict, facts }: Ending, deal?: Deal): boolean {
  const { turns = 0, pairs = 0, against = 0, conceded, slips = 0 } = facts;
  const found = pairs + against;
  const side = sides.find((side) => String(side) === variant);
  const all = deal ? matchesIn(deal) : side ? (side * side) / 2 : found;
  // Each match takes a turn, and so does each slip.
  if (found > all || found + slips > turns) return false;
  if (conceded || variant === EXPRESS) return true;
  return found === all && verdict === (pairs > against ? 'won' : pairs < against ? 'lost' : 'tied');
}
