import type { Transaction } from '../database.ts';
import { recordContests } from '../friends/contests.ts';
import type { Attempt, Result, Save } from '../records.ts';
import { allChallenges } from '../round-writes.ts';
import { logKey, pruneLogs } from './logs.ts';
import { takeOrder } from './order.ts';
import type { Ranking } from './ranking.ts';
import { addAttempt, attemptOf } from './ratings.ts';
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
  const stored = { ...result, challenges, order: await takeOrder(transaction, result.order) };
  await results.add(ranking.recordOf(stored));
  await transaction.objectStore('logs').put(log, logKey(result));
  await count(transaction, ranking, stored, 1);
  await recordContests(transaction, ranking, stored);
  const attempt = attemptOf(ranking, stored);
  if (attempt) await addAttempt(transaction, attempt);
  await pruneLogs(transaction, result.id);
}

/** A puzzle that was given up has no result, so a tombstone keeps it for the rating. */
export async function recordForfeit(transaction: Transaction, forfeit: Attempt) {
  const { id, game, finishedAt, order: wanted, ...attempt } = forfeit;
  const order = await takeOrder(transaction, wanted);
  await transaction.objectStore('deleted').put({ id, game, finishedAt, order, attempt });
  await addAttempt(transaction, { ...forfeit, order });
}
