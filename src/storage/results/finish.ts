import { zoneAt } from '../../platform/clock.ts';
import type { Result, Save } from '../records.ts';
import type { Store } from '../store.ts';
import { attemptOf } from './ratings.ts';
import { recordResult } from './record.ts';

/** Stores a result and its log, and ends its round, in one transaction. */
export function finishRound(
  { rounds, results, ranking }: Store,
  save: Save,
  ended: Omit<Result, 'zone' | 'order'>,
): Result {
  const { finishedAt } = ended;
  // A result that was carried across a reload has both already.
  const result = { zone: zoneAt(finishedAt), order: results.nextOrder(finishedAt), ...ended };
  rounds.end(save, {
    result,
    attempt: attemptOf(ranking, result),
    record: (transaction) => recordResult(transaction, ranking, save, result),
  });
  return result;
}
