/** Which number a deal asks for at each turn, and what its right answer is. */
import { seeded } from '../../engine/random.ts';
import { anyDigits, drawChunk } from './chunks.ts';
import { setOf, type Deal, type Order } from './deal.ts';

/** Some chunks give few different numbers, so a search for a suitable one must be able to give up. */
export const MOST_DRAWS = 100;

export function inOrder(number: string, order: Order): string {
  const digits = [...number];
  if (order === 'reversed') digits.reverse();
  if (order === 'sorted') digits.sort();
  return digits.join('');
}

/**
 * The number for a turn, counted from 0. Each turn and redraw has a random stream of its own, so a
 * redraw changes no later number.
 */
export function drawNumber(deal: Deal, turn: number, redraws: number): string {
  const { seed, mode, order } = deal;
  // A growing number has just one stream, and so it begins with the number before.
  const random =
    deal.numbers === 'growing' ? seeded(seed, mode) : seeded(seed, mode, turn + 1, redraws);
  const chunks = setOf(deal)?.[turn];
  if (!chunks) return anyDigits(turn + 1, random).join('');

  for (let draws = 1; ; draws++) {
    const number = chunks.map((chunk) => drawChunk(chunk, random)).join('');
    const needsReordering = inOrder(number, order) !== number;
    if (order === 'shown' || needsReordering || draws === MOST_DRAWS) return number;
  }
}
