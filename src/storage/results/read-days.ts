import * as v from 'valibot';
import { isDated } from '../../engine/origin.ts';
import { read } from '../../engine/parse.ts';
import type { Result } from '../records.ts';
import type { Store } from '../store.ts';
import { daysOf, type Day } from './days.ts';
import { recount } from './summaries.ts';

const daysSchema = v.array(
  v.object({
    date: v.string(),
    plays: v.array(v.object({ at: v.number(), zone: v.number() })),
    stops: v.record(v.string(), v.number()),
  }),
);

/** Every day with a finished stop or daily or, given `without`, as if that result had never been. */
export async function readDays(store: Store, without?: Result): Promise<Day[]> {
  const { database, outbox, quarantine, ranking, results } = store;
  const fromResults = async (first: string, last?: string) => {
    const found = await results.ofDates(first, last);
    return daysOf(
      found.filter(({ id }) => id !== without?.id),
      ranking,
    );
  };

  await outbox.settled();
  const stored = (await database.read((db) => db.getAll('days'))) ?? [];
  const days = read(daysSchema, stored);
  if (!days) {
    quarantine.keep({ kind: 'tally' }, stored, (transaction) => recount(transaction, ranking));
    return fromResults('');
  }

  // The stored rows know nothing of results that are still waiting to be stored.
  const changed = [without, ...outbox.pending.map(({ result }) => result)];
  const dates = new Set(
    changed.flatMap((one) => (one && isDated(one.origin) ? one.origin.date : [])),
  );
  const remade = await Promise.all([...dates].map((date) => fromResults(date, date)));
  return [...days.filter(({ date }) => !dates.has(date)), ...remade.flat()];
}
