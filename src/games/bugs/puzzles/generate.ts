import type { Deal } from '../model/deal.ts';
import { rules } from '../model/rules.ts';
import { foodLeft, isOver } from '../model/state.ts';
import { afterTick } from '../model/tick.ts';
import { simulate } from '../solver/player.ts';
import { compose, type Spec } from './compose.ts';

export interface StationSpec extends Spec {
  /** The reaction time of a simulated player who loses about one food here. Lower is harder. */
  reactionMs: number;
}

const CANDIDATES = 16;
const ATTEMPTS = 6;

/** The quickest simulated player, who must be able to keep every food. */
const QUICK_MS = 300;

/** The foods that the spec's player should keep, on average. */
const AIM = 4.2;

/** However hard its creatures are, a station keeps the player busy for this share of the time. */
const LEAST_LOAD = 0.75;

/** What is left when nobody plays. */
export function foodLeftAlone(deal: Deal): number {
  let state = rules.start(deal);
  while (!isOver(state)) state = afterTick(state);
  return foodLeft(state);
}

const foodsKept = (deal: Deal, reactionMs: number) =>
  Array.from({ length: ATTEMPTS }, (_, attempt) =>
    foodLeft(simulate(deal, reactionMs, attempt).state),
  );

/**
 * Composes a fixed number of candidates, each busier or calmer as the last proved too easy or too
 * hard, and picks the one nearest to the spec's difficulty. Doing nothing loses it, and the
 * quickest player keeps every food in most attempts.
 */
export function generate(spec: StationSpec, seed: number): Deal {
  const tapsPerSecond = 1000 / spec.reactionMs;
  let load = tapsPerSecond;
  const rated = Array.from({ length: CANDIDATES }, (_, number) => {
    const deal = compose(spec, load, seed, number);
    const mean = foodsKept(deal, spec.reactionMs).reduce((sum, food) => sum + food) / ATTEMPTS;
    load = Math.max(LEAST_LOAD * tapsPerSecond, load * (mean > AIM ? 1.08 : 0.9));
    return { deal, error: Math.abs(mean - AIM) };
  });
  const isFair = (deal: Deal) =>
    foodLeftAlone(deal) === 0 &&
    foodsKept(deal, QUICK_MS).filter((food) => food === deal.plates.length).length > ATTEMPTS / 2;
  const best = rated.sort((a, b) => a.error - b.error).find(({ deal }) => isFair(deal));
  if (!best) throw new Error('No candidate is fair.');
  return best.deal;
}
