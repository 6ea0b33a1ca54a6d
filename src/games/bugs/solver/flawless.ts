// Shows that a deal can earn three stars, by playing it with a hand that never misses.
import { bugsUnder } from '../model/aim.ts';
import { squash, swat, swattable } from '../model/blows.ts';
import { goalOf, litTicks, speedOf, type Bug } from '../model/bug.ts';
import type { Deal } from '../model/deal.ts';
import { rules } from '../model/rules.ts';
import { foodLeft, hasSwatter, isOver, type State } from '../model/state.ts';
import { distance } from '../model/table.ts';
import { afterTick } from '../model/tick.ts';

/** Seven and a half taps a second, which takes two quick thumbs. */
const TICKS_A_TAP = 8;

const timeLeft = ({ deal, foods }: State, bug: Bug) =>
  distance(bug, goalOf(foods, bug) ?? bug) / speedOf(deal, bug);

/** Of these pests, the one in sight that will do harm soonest. */
export const mostUrgent = (state: State, pests: readonly Bug[]): Bug | undefined =>
  pests
    .filter((bug) => litTicks(bug) > 0)
    .sort((a, b) => timeLeft(state, a) - timeLeft(state, b))[0];

/** A player reaches for the swatter when this many pests are on the table. */
const CROWD = 5;

export const wantsSwatter = (state: State): boolean =>
  hasSwatter(state) && swattable(state).length >= CROWD;

function afterTap(state: State): State {
  if (wantsSwatter(state)) return swat(state)!;
  const pests = swattable(state);
  const target = mostUrgent(state, pests);
  return target
    ? squash(
        state,
        bugsUnder(pests, target).map(({ id }) => id),
      )!
    : state;
}

/** For a deal with an end. Links are refused by this, so it must never get stricter. */
export function canKeepAll(deal: Deal): boolean {
  let state = rules.start(deal);
  while (!isOver(state) && foodLeft(state) === deal.plates.length) {
    if (state.tick % TICKS_A_TAP === 0) state = afterTap(state);
    if (!isOver(state)) state = afterTick(state);
  }
  return foodLeft(state) === deal.plates.length;
}
