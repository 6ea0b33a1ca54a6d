import type { Result, Save } from '../records.ts';
import { allChallenges } from '../round-writes.ts';
import type { Store } from '../store.ts';
import { logKey, pruneLogs } from './logs.ts';
import { count } from './summaries.ts';

/** Stores a result and its log, and ends its round, in one transaction. */
export function finishRound({ rounds, ranking }: Store, save: Save, result: Result): void {
  rounds.end(save, {
    result,
    async record(transaction) {
      const results = transaction.objectStore('results');
      // Another tab has finished the same round, or this write has landed before.
      if (await results.getKey(result.id)) return;
      const challenges = await allChallenges(transaction, result);
      await results.add(ranking.recordOf({ ...result, challenges }));
      await transaction.objectStore('logs').put(save.log, logKey(result));
      await count(transaction, ranking, result, 1);
      await pruneLogs(transaction, result.id);
    },
  });
}
