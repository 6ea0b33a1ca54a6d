// Running totals of the results, kept up as they come and go, so that no leaderboard or ticket has
// to read them all. They can be counted again from the results at any time.
import { unwrap } from 'idb';
import * as v from 'valibot';
import { personOf } from '../../engine/names.ts';
import { read, type Schema } from '../../engine/parse.ts';
import { whole } from '../../engine/schema.ts';
import { paceIn, type Transaction } from '../database.ts';
import { deletedSchema, keySchema, playersSchema, type Result } from '../records.ts';
import { addResult, updateDays, type Days } from './days.ts';
import { oldestFirst, raiseOrder } from './order.ts';
import type { Ranking } from './ranking.ts';
import { rateAgain } from './ratings.ts';

export interface Summary<Row> {
  store: 'tallies' | 'counts';
  schema: Schema<Row>;
  /** The row that a result counts in, with nothing counted yet. Null where it counts in none. */
  blank(result: Result, ranking: Ranking): Row | null;
  /** It starts with the game and the variant. */
  keyOf(row: Row): (string | number)[];
  counted(row: Row, result: Result, amount: 1 | -1): Row;
  total(row: Row): number;
}

const tallySchema = v.object({
  game: keySchema,
  variant: keySchema,
  players: playersSchema,
  won: whole(),
  tied: whole(),
  lost: whole(),
});

/** Wins, ties and losses between two sides, as the first of them saw it. */
export type Tally = v.InferOutput<typeof tallySchema>;

export const tallies: Summary<Tally> = {
  store: 'tallies',
  schema: tallySchema,
  blank: ({ game, variant, players, origin }, { policyOf }) =>
    players && policyOf(origin).ranks ? { game, variant, players, won: 0, tied: 0, lost: 0 } : null,
  keyOf: ({ game, variant, players }) => [
    game,
    variant,
    // Whoever sat first, the same two people share one tally.
    ...players.flatMap((name) => (name === null ? [] : personOf(name))).sort(),
  ],
  counted(tally, { players, verdict }, amount) {
    const sameSeats = personOf(players?.[0] ?? '') === personOf(tally.players[0]);
    const decided = (verdict === 'won') === sameSeats ? 'won' : 'lost';
    const side = verdict === 'won' || verdict === 'lost' ? decided : 'tied';
    return { ...tally, [side]: Math.max(0, tally[side] + amount) };
  },
  total: ({ won, tied, lost }) => won + tied + lost,
};

const countSchema = v.object({
  game: keySchema,
  variant: keySchema,
  /** The first two parts of their sort key, and their figure. Empty for those that do not rank. */
  band: v.array(v.number()),
  count: whole(),
});

/** How many of a mode's results share a band. Ranks and the histogram are worked out from these. */
type Count = v.InferOutput<typeof countSchema>;

export const counts: Summary<Count> = {
  store: 'counts',
  schema: countSchema,
  blank(result, ranking) {
    const { game, variant } = result;
    const scoring = ranking.scoringOf(game);
    if (!scoring || !ranking.competes(result)) return null;
    const key = ranking.keyOf(result);
    const band = key ? [...key.slice(0, 2), scoring.trend.value(result)] : [];
    return { game, variant, band, count: 0 };
  },
  keyOf: ({ game, variant, band }) => [game, variant, ...band],
  counted: (row, _, amount) => ({ ...row, count: Math.max(0, row.count + amount) }),
  total: ({ count }) => count,
};

const summaries: Summary<unknown>[] = [tallies, counts];

/** How many results are read at a time, where all are needed. */
export const PAGE = 250;

const nameOf = <Row>(summary: Summary<Row>, row: Row) => JSON.stringify(summary.keyOf(row));

/** Counts a result into rows that are kept by their names. */
function addTo<Row>(rows: Map<string, Row>, summary: Summary<Row>, ranking: Ranking, one: Result) {
  const blank = summary.blank(one, ranking);
  if (!blank) return;
  const name = nameOf(summary, blank);
  rows.set(name, summary.counted(rows.get(name) ?? blank, one, 1));
}

/** Counts results into rows, starting from the given ones. */
export function summarise<Row>(
  summary: Summary<Row>,
  ranking: Ranking,
  results: readonly Result[],
  start: readonly Row[] = [],
): Row[] {
  const rows = new Map(start.map((row) => [nameOf(summary, row), row]));
  for (const result of results) addTo(rows, summary, ranking, result);
  return [...rows.values()];
}

/** Updates the totals for a result that has just been added (1) or deleted (-1). */
export async function count(
  transaction: Transaction,
  ranking: Ranking,
  result: Result,
  amount: 1 | -1,
) {
  for (const summary of summaries) {
    const blank = summary.blank(result, ranking);
    if (!blank) continue;
    const store = transaction.objectStore(summary.store);
    const key = summary.keyOf(blank);
    const before = read(summary.schema, (await store.get(key)) ?? blank);
    // A damaged row is left for the next read, which has everything counted again.
    if (!before) continue;
    const after = summary.counted(before, result, amount);
    await (summary.total(after) ? store.put(after, key) : store.delete(key));
  }
  await updateDays(transaction, ranking, result);
}

/** Every stored result that is sound. */
export async function storedResults(transaction: Transaction, ranking: Ranking) {
  const results: Result[] = [];
  for (let after: IDBKeyRange | null = null; ;) {
    const page: { id: string }[] = await transaction.objectStore('results').getAll(after, PAGE);
    results.push(...page.flatMap((record) => ranking.parse(record) ?? []));
    if (page.length < PAGE) return results;
    after = IDBKeyRange.lowerBound(page.at(-1)!.id, true);
  }
}

/** Replaces every total. Without `results`, the stored ones are read. */
export async function recount(
  transaction: Transaction,
  ranking: Ranking,
  results?: readonly Result[],
) {
  const pace = paceIn(transaction);
  const plain = unwrap(transaction);
  // A tally shows its names as they were first written, and a stop has its first try's stars.
  const inOrder = oldestFirst(results ?? (await storedResults(transaction, ranking)));
  const deleted = (await transaction.objectStore('deleted').getAll()).flatMap(
    (record) => read(deletedSchema, record) ?? [],
  );

  for (const summary of summaries) {
    const rows = new Map<string, unknown>();
    await pace.map(inOrder, (result) => addTo(rows, summary, ranking, result));
    const store = plain.objectStore(summary.store);
    store.clear();
    await pace.map([...rows.values()], (row) => store.put(row, summary.keyOf(row)));
  }

  const days: Days = new Map();
  await pace.map(inOrder, (result) => addResult(days, ranking, result));
  plain.objectStore('days').clear();
  await pace.map([...days.values()], (day) => plain.objectStore('days').put(day));

  await rateAgain(transaction, ranking, inOrder, deleted);

  const last = oldestFirst([...inOrder.slice(-1), ...deleted]).at(-1);
  if (last) await raiseOrder(transaction, last.order);
}
