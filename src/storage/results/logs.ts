// The logs of finished rounds, which Review needs. They are large, so only some are kept.
import { unwrap } from 'idb';
import { paceIn, startingWith, type Transaction } from '../database.ts';
import type { Schema } from '../layout.ts';
import type { Result } from '../records.ts';
import { LEADERBOARD } from './ranking.ts';

/** The latest results keep their logs, as do all that stand on a leaderboard. */
const LATEST_LOGS = 200;

/** It holds all that pruning needs, so that no log or result has to be read for that. */
export const logKey = ({ finishedAt, id, game, variant }: Result): Schema['logs']['key'] => [
  finishedAt,
  id,
  game,
  variant,
];

/** The ids on a mode's leaderboard, which also shows its best assisted result. */
async function leadersOf(transaction: Transaction, game: string, variant: string) {
  const index = transaction.objectStore('results').index('rank');
  const lists = await Promise.all([
    index.getAllKeys(startingWith(game, variant), LEADERBOARD),
    index.getAllKeys(startingWith(game, variant, 1), 1),
  ]);
  return lists.flat();
}

/** `spared` is the result just finished, which a clock that was set back can make look old. */
export async function pruneLogs(transaction: Transaction, spared?: string) {
  const logs = transaction.objectStore('logs');
  const older = (await logs.getAllKeys()).slice(0, -LATEST_LOGS);
  const modes = new Map(
    older.map(([, , game, variant]) => [`${game} ${variant}`, { game, variant }]),
  );
  const leaders = await Promise.all(
    [...modes.values()].map(({ game, variant }) => leadersOf(transaction, game, variant)),
  );
  const kept = new Set([spared, ...leaders.flat()]);
  const plain = unwrap(logs);
  await paceIn(transaction).map(older, (key) => kept.has(key[1]) || plain.delete(key));
}
