// The order in which results were made. It is recorded, since a clock can be set back.
import { read } from '../../engine/parse.ts';
import { whole } from '../../engine/schema.ts';
import type { Transaction } from '../database.ts';
import { endingId, type Result } from '../records.ts';

/** A result, or what is left of a deleted one. */
type Ordered = Pick<Result, 'id' | 'finishedAt' | 'order'>;

/** The first made comes first. Any two devices that hold the same results put them in the same order. */
export function compareOrder(a: Ordered, b: Ordered): number {
  if (a.order !== b.order) return a.order - b.order;
  const [first, second] = [endingId(a), endingId(b)];
  return Number(first > second) - Number(first < second);
}

export const oldestFirst = <One extends Ordered>(results: readonly One[]): One[] =>
  results.toSorted(compareOrder);

const highestOrder = async (transaction: Transaction) =>
  read(whole(), await transaction.objectStore('latest').get('order')) ?? -1;

/** Notes an order that has come from elsewhere, so that the next result's is after it. */
export async function raiseOrder(transaction: Transaction, order: number): Promise<void> {
  const highest = Math.max(order, await highestOrder(transaction));
  await transaction.objectStore('latest').put(highest, 'order');
}

/**
 * Gives `wanted` if it is after every order so far, and else the next one. Orders start from the
 * clock, so results of two devices that had not heard of each other fall in order of time.
 */
export async function takeOrder(transaction: Transaction, wanted: number): Promise<number> {
  const order = Math.max(wanted, (await highestOrder(transaction)) + 1);
  await transaction.objectStore('latest').put(order, 'order');
  return order;
}
