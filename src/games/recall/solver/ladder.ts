/** Rates a puzzle by a ladder of simulated players, each with a slightly longer memory than the last. */
import type { Puzzle } from '../../../engine/contract/express.ts';
import { questionsIn, type Deal } from '../model/deal.ts';
import { LAST_MISS } from '../model/marks.ts';
import { rules } from '../model/rules.ts';
import { drawTurn } from '../model/turns.ts';
import { loadsOf, secondsOf } from './load.ts';

/** A player's span is the load at which half of its answers are right. This one is rated 0. */
const LOWEST_SPAN = 3.45;
/** From one rung to the next: the span that multiplies the odds of a star as the rating expects. */
const RUNG = { points: 20, span: 1.0112 };
const TOP = 4000;

/** The players, weakest first. Spans are multiplied out, so that every engine agrees on them. */
export const ladder = [{ points: 0, span: LOWEST_SPAN }];
while (ladder.at(-1)!.points < TOP) {
  const { points, span } = ladder.at(-1)!;
  ladder.push({ points: points + RUNG.points, span: span * RUNG.span });
}

/** The odds against a right answer are the eighth power of the load over the span. */
function chanceOfMiss(load: number, span: number): number {
  const squared = (load / span) * (load / span);
  const odds = squared * squared * squared * squared;
  return odds / (1 + odds);
}

/** The stars that a player earns on average, worked out exactly. */
export function meanStars(loads: readonly number[], span: number): number {
  // The chance of having made no miss so far, one, and two.
  let chances = Array.from({ length: LAST_MISS }, (_, misses) => Number(misses === 0));
  for (const load of loads) {
    const miss = chanceOfMiss(load, span);
    chances = chances.map((chance, at, all) => chance * (1 - miss) + (all[at - 1] ?? 0) * miss);
  }
  return chances.reduce((sum, chance, misses) => sum + chance * (LAST_MISS - misses), 0);
}

/** The rating of the lowest player who averages a star and a half. */
export const difficultyOf = (loads: readonly number[]): number =>
  ladder.find(({ span }) => meanStars(loads, span) >= 1.5)?.points ?? TOP;

/** Measures the very numbers or boards that a set will show. */
export function measure(deal: Deal): Puzzle<Deal> {
  const loads: number[] = [];
  let seconds = 0;
  for (let state = rules.start(deal); ;) {
    loads.push(...loadsOf(state));
    seconds += secondsOf(state);
    if (loads.length >= questionsIn(deal)) break;
    state = { ...state, turn: state.turn + 1, ...drawTurn(deal, state.turn + 1, 0) };
  }
  return { deal, difficulty: difficultyOf(loads), seconds: Math.round(seconds) };
}
