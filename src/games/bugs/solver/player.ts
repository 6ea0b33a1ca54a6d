// A simulated player, who sets the difficulty of stations and Express puzzles, and the marks for stars.
import { seeded, type Random } from '../../../engine/random.ts';
import { bugsUnder } from '../model/aim.ts';
import { swattable } from '../model/blows.ts';
import { isGuarded, isPest, isResting, litTicks, speedOf, type Bug } from '../model/bug.ts';
import { SECOND, type Deal } from '../model/deal.ts';
import { rules, type Action } from '../model/rules.ts';
import { isOver, type State } from '../model/state.ts';
import { distance, type Point } from '../model/table.ts';
import { afterTick } from '../model/tick.ts';
import { mostUrgent, wantsSwatter } from './flawless.ts';

/** A thumb's scatter on a still target, in units, and what speed and darkness add to it. */
const SCATTER = 8;
const SCATTER_PER_SPEED = 0.04;
const SCATTER_IN_DARK = 10;

/** The player waits while a butterfly covers the target, and aims away from one that is near. */
const COVERED = 16;
const NEAR = 50;
const ASIDE = 10;

/** Close to a standard normal, with no functions that differ between engines. */
const normal = (random: Random) =>
  (random(-1000, 1000) + random(-1000, 1000) + random(-1000, 1000)) / 1000;

const butterflyBy = ({ bugs }: State, bug: Bug, units: number) =>
  bugs.find((other) => !isPest(other) && distance(other, bug) < units);

function aimAt(state: State, bug: Bug): Point {
  const { x, y } = butterflyBy(state, bug, NEAR) ?? bug;
  const share = ASIDE / Math.max(COVERED, distance({ x, y }, bug));
  return { x: bug.x + (bug.x - x) * share, y: bug.y + (bug.y - y) * share };
}

const uncovered = (state: State) =>
  swattable(state).filter((bug) => !butterflyBy(state, bug, COVERED));

/** A tap at a bug, with an error of aim. Null where the player holds off, or the tap glances off. */
export function tapAt(state: State, id: number, random: Random): Action | null {
  const bug = state.bugs.find((other) => other.id === id);
  if (!bug || butterflyBy(state, bug, COVERED)) return null;
  const speed = isResting(bug) ? 0 : speedOf(state.deal, bug);
  const scatter = SCATTER + SCATTER_PER_SPEED * speed + (litTicks(bug) ? 0 : SCATTER_IN_DARK);
  const { x, y } = aimAt(state, bug);
  const tap = { x: x + scatter * normal(random), y: y + scatter * normal(random) };
  const under = bugsUnder(state.bugs, tap);
  if (under.length === 0) return { type: 'miss' };
  const ids = under.filter((other) => !isGuarded(other)).map((other) => other.id);
  return ids.length > 0 ? { type: 'squash', ids } : null;
}

/**
 * Plays a deal with one thumb. It picks a target, taps it one reaction time later (give or take a
 * quarter), and only then picks again. Tapping the same bug again takes half as long. Each
 * `attempt` has its own luck. Returns the last state, and the moves with their ticks.
 */
export function simulate(deal: Deal, reactionMs: number, attempt = 0) {
  const random = seeded(deal.seed, 'player', attempt);
  const moves: { tick: number; action: Action }[] = [];
  let state = rules.start(deal);
  let plan: { target: number | 'swatter'; tick: number } | undefined;

  while (!isOver(state)) {
    if (plan?.tick === state.tick) {
      const { target, tick } = plan;
      const action: Action | null =
        target === 'swatter' ? { type: 'swat' } : tapAt(state, target, random);
      const next = action && rules.step(state, action);
      if (action && next) {
        moves.push({ tick, action });
        state = next;
        if (isOver(state)) break;
      }
    }
    if (!plan || plan.tick <= state.tick) {
      const target = wantsSwatter(state) ? 'swatter' : mostUrgent(state, uncovered(state))?.id;
      if (target !== undefined) {
        const ms = (reactionMs * random(75, 125)) / (target === plan?.target ? 200 : 100);
        plan = { target, tick: state.tick + Math.round((ms * SECOND) / 1000) };
      }
    }
    state = afterTick(state);
  }
  return { state, moves };
}
