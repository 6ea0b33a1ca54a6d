import * as v from 'valibot';
import { read } from '../../engine/parse.ts';
import { deletedSchema, type Result } from '../records.ts';
import type { Store } from '../store.ts';
import { addPlay, addResult, datesOf, dayFrom, type Day, type Days } from './days.ts';
import { oldestFirst } from './order.ts';
import { allResults } from './queries.ts';
import { recount } from './summaries.ts';

const daysSchema = v.array(
  v.object({
    date: v.string(),
    plays: v.array(v.object({ at: v.number(), zone: v.number() })),
    stops: v.record(v.string(), v.number()),
  }),
);

/** Every day with a row or, given `without`, as if that result had never been. */
export async function readDays(store: Store, without?: Result): Promise<Day[]> {
  const { database, outbox, quarantine, ranking, results } = store;
  const others = (found: Result[]) => found.filter(({ id }) => id !== without?.id);

  await outbox.settled();
  const [stored, deleted] = (await database.read((db) =>
    Promise.all([db.getAll('days'), db.getAll('deleted')]),
  )) ?? [[], []];
  const rows = read(daysSchema, stored);
  const days: Days = new Map(rows?.map((day) => [day.date, day]));
  if (!rows) {
    quarantine.keep({ kind: 'tally' }, stored, (transaction) => recount(transaction, ranking));
    for (const one of oldestFirst(others(await allResults(store)))) addResult(days, ranking, one);
  }

  // The stored rows know nothing of results that are still waiting to be stored.
  const changed = [without, ...outbox.pending.map(({ result }) => result)];
  for (const date of new Set(changed.flatMap((one) => (one ? datesOf(one) : [])))) {
    const found = await Promise.all([results.countingFor(date, date), results.ofDates(date, date)]);
    const day = dayFrom(ranking, date, others(found.flat()));
    if (day) days.set(date, day);
    else days.delete(date);
  }

  for (const record of deleted) {
    const play = read(deletedSchema, record)?.play;
    if (play) addPlay(days, play);
  }
  return [...days.values()];
}
