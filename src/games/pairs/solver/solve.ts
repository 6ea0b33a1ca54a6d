/**
 * Best play between two perfect memories (Zwick and Paterson, 1993), without passing. A position is
 * the pairs left and the singles known: tiles that have been seen, and whose twins have not. Its
 * value is the lead, in pairs, that the player to move can expect from the rest of the game.
 */

/** By pairs, then singles. The largest board fills about 1,300 entries, so it needs no worker. */
const leads: number[][] = [];

export function expectedLead(pairs: number, singles: number): number {
  // Every unseen tile now matches a known one, so the player to move takes them all.
  if (singles >= pairs) return pairs;
  return ((leads[pairs] ??= [])[singles] ??= openWithNewTile(pairs, singles));
}

function openWithNewTile(pairs: number, singles: number): number {
  const matched = singles / (2 * pairs - singles);
  const ifMatched = singles && 1 + expectedLead(pairs - 1, singles - 1);
  const ifNot = Math.max(holdBack(pairs, singles), turnAnother(pairs, singles));
  return matched * ifMatched + (1 - matched) * ifNot;
}

/** After a first tile with no known match: turn a known single, which shows nothing new. */
const holdBack = (pairs: number, singles: number): number =>
  singles ? -expectedLead(pairs, singles + 1) : -Infinity;

/**
 * Or turn a second new tile. It matches the first, or matches a known single and so hands the
 * opponent a pair, or is a stranger that matches nothing seen.
 */
function turnAnother(pairs: number, singles: number): number {
  const unseen = 2 * pairs - singles - 1;
  const strangers = unseen - 1 - singles;
  const taking = 1 + expectedLead(pairs - 1, singles);
  return (taking - singles * taking - strangers * expectedLead(pairs, singles + 2)) / unseen;
}

/** Whether to follow a first tile that has no known match with a known single. */
export const shouldHoldBack = (pairs: number, singles: number): boolean =>
  singles > 0 && holdBack(pairs, singles) > turnAnother(pairs, singles);

/** The turns that a perfect memory takes alone, on average, by side. The tests derive them. */
export const perfectTurns: Record<number, number> = { 4: 12.4, 6: 28.5, 8: 51.1, 10: 81 };
