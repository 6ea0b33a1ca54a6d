import { keepOpenFor } from '../database.ts';
import type { Result, Save } from '../records.ts';
import type { Store } from '../store.ts';

/** A board is shown without this, and fetches it straight afterwards. */
export const loadRecording = () => import('./record.ts');

/** Stores a result and its log, and ends its round, in one transaction. */
export function finishRound({ rounds, ranking }: Store, save: Save, result: Result): void {
  rounds.end(save, {
    result,
    async record(transaction) {
      const { recordResult } = await keepOpenFor(transaction, loadRecording());
      await recordResult(transaction, ranking, save, result);
    },
  });
}
