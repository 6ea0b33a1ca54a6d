import type { Stars } from '../../../engine/contract/mode.ts';
import type { Prospect } from '../../../engine/reach.ts';
import { EXPRESS, matchesIn, type Marks } from './deal.ts';
import { asRival } from './rivals.ts';
import type { State } from './rules.ts';
import { starsForLossToRival, starsForWin } from './stars.ts';

/** The most stars that the round can end with, once the player has made so many slips. */
function starsInReach({ deal, piles, conceded }: State, marks: Marks, slips: number): Stars {
  if (conceded !== null || slips > (deal.mostSlips ?? Infinity)) return 0;
  const canWin = deal.variant === EXPRESS || 2 * piles[1].length < matchesIn(deal);
  if (canWin) return starsForWin(slips, marks);
  return asRival(deal.match?.opponent) ? starsForLossToRival(slips, marks) : 0;
}

export function prospect(state: State): Prospect | null {
  const { marks } = state.deal;
  return marks && { stars: starsInReach(state, marks, state.slips[0]), helped: false };
}

/** How many more slips leave so many stars in reach. Null where no number of slips can lose them. */
export function slipsToSpare(state: State, stars: Stars): number | null {
  const { marks, mostSlips } = state.deal;
  if (!marks) return null;
  const [two, three] = marks;
  const mark = [three, two, mostSlips ?? two].find(
    (most) => starsInReach(state, marks, most + 1) < stars,
  );
  return mark === undefined ? null : mark - state.slips[0];
}
