// The named steps of a rating.
import type { MessageKey } from '../messages/phrase.ts';

export interface Rank {
  name: MessageKey;
  from: number;
}

export const RANKS: readonly Rank[] = [
  { name: 'rank.passenger', from: 0 },
  { name: 'rank.porter', from: 800 },
  { name: 'rank.conductor', from: 1100 },
  { name: 'rank.signaller', from: 1400 },
  { name: 'rank.driver', from: 1700 },
  { name: 'rank.stationmaster', from: 2000 },
  { name: 'rank.chief', from: 2300 },
];

/** The rank at a rating, the one above it, and how much of the way there lies behind, from 0 to 1. */
export function rankAt(points: number): { rank: Rank; next?: Rank; share: number } {
  const index = RANKS.findLastIndex(({ from }) => from <= points);
  const [rank, next] = [RANKS[index]!, RANKS[index + 1]];
  return { rank, next, share: next ? (points - rank.from) / (next.from - rank.from) : 1 };
}
