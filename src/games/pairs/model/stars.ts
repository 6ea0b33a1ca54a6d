import { starsFor, type Ending, type Stars } from '../../../engine/contract/mode.ts';
import type { Marks } from './deal.ts';

export const sides = [4, 6, 8, 10] as const;

export const DAILY_SIDE = 6;
export type Side = (typeof sides)[number];

/** Free play's marks. `npm run bench -- pairs marks` derives them from simulated players. */
export const freeMarks: Record<'solo' | 'computer', Record<Side, Marks>> = {
  solo: { 4: [2, 0], 6: [25, 5], 8: [96, 38], 10: [193, 87] },
  computer: { 4: [2, 0], 6: [5, 1], 8: [10, 7], 10: [15, 11] },
};

/** What a win with so many slips earns. */
export const starsForWin = (slips: number, [two, three]: Marks): Stars =>
  starsFor(true, slips <= two, slips <= three);

/** What a rival's win, or a tie, leaves. The draw can beat a perfect memory, so few slips still pass. */
export const starsForLossToRival = (slips: number, [, three]: Marks): Stars =>
  slips <= three ? 2 : 0;

/** The marks that a result was played for. A friend's Solo result comes by link without them. */
export function marksOf({ marks, variant }: Pick<Ending, 'marks' | 'variant'>): Marks | null {
  if (marks) return [marks[1], marks[2]];
  const side = sides.find((side) => String(side) === variant);
  return side ? freeMarks.solo[side] : null;
}

/** Null for a win from before slips were counted. */
export function starsOfEnding(ending: Ending<never>): Stars | null {
  const { slips, rival, conceded } = ending.facts;
  const marks = marksOf(ending);
  const won = ending.verdict === 'won';
  if (!marks || slips === undefined) return won ? null : 0;
  if (won) return starsForWin(slips, marks);
  return rival && !conceded ? starsForLossToRival(slips, marks) : 0;
}
