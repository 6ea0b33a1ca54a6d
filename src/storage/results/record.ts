import type { Transaction } from '../database.ts';
import type { Result, Save } from '../records.ts';
import { allChallenges } from '../round-writes.ts';
import { logKey, pruneLogs } from './logs.ts';
import type { Ranking } from './ranking.ts';
import { count } from './summaries.ts';

/** Adds a result and its log, and counts it in the running totals. */
export async function recordResult(
  transaction: Transaction,
  ranking: Ranking,
  { log }: Save,
  result: Result,
) {
  const results = transaction.objectStore('results');
  // Another tab has finished the same round, or this write has landed before.
  if (await results.getKey(result.id)) return;
  const challenges = await allChallenges(transaction, result);
  await results.add(ranking.recordOf({ ...result, challenges }));
  await transaction.objectStore('logs').put(log, logKey(result));
  await count(transaction, ranking, result, 1);
  await pruneLogs(transaction, result.id);
}
