// Tallies are derived from results, and kept up as results come and go, so that a leaderboard never
// has to read them all.
import type { Transaction } from './database.ts';
import { read } from '../engine/parse.ts';
import { tallySchema, type Result, type Tally } from './records.ts';

export const tallyKey = ({ game, variant, players }: Tally): string[] => [
  game,
  variant,
  // Whoever was Player 1, the same two people share one tally.
  ...players.toSorted(),
];

/** The tally of two sides that have not played yet, or null for a result that is no match. */
export function emptyTally({ game, variant, players }: Result): Tally | null {
  return players ? { game, variant, players, won: 0, tied: 0, lost: 0 } : null;
}

export function counted(tally: Tally, { players, verdict }: Result, amount: 1 | -1): Tally {
  const firstWon = (verdict === 'won') === (players?.[0] === tally.players[0]);
  const side = verdict === 'won' || verdict === 'lost' ? (firstWon ? 'won' : 'lost') : 'tied';
  return { ...tally, [side]: Math.max(0, tally[side] + amount) };
}

/** Counts a match in, or out again. */
export async function updateTally(transaction: Transaction, result: Result, amount: 1 | -1) {
  const empty = emptyTally(result);
  if (!empty) return;
  const store = transaction.objectStore('tallies');
  const key = tallyKey(empty);
  const stored = await store.get(key);
  const before = stored === undefined ? empty : read(tallySchema, stored);
  // A damaged tally is left for the leaderboard, which counts them all again.
  if (!before) return;
  const after = counted(before, result, amount);
  await (after.won + after.tied + after.lost ? store.put(after, key) : store.delete(key));
}
