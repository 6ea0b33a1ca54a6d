import { seeded } from '../../src/engine/random.ts';
import { bugsUnder } from '../../src/games/bugs/aim.ts';
import { SECOND, type Deal } from '../../src/games/bugs/levels.ts';
import { afterTick, isOver, rules, speedOf } from '../../src/games/bugs/rules.ts';
import { distance, nearestFood } from '../../src/games/bugs/table.ts';

/** A thumb's scatter on a still target, in units, and what each unit a second of speed adds. */
const SCATTER = 8;
const SCATTER_PER_SPEED = 0.04;

/**
 * Plays a deal with one thumb: picks the bug that will eat soonest, taps it one reaction time later
 * (give or take a quarter) with a normal error of aim, and only then picks again.
 */
export function simulate(deal: Deal, reactionMs: number) {
  const random = seeded(deal.seed, 'player');
  const normal = () =>
    Math.sqrt(-2 * Math.log(random(1, 1e6) / 1e6)) * Math.cos((Math.PI * random(0, 359)) / 180);
  let state = rules.start(deal);
  const timeToFood = (bug) => distance(bug, nearestFood(state.foods, bug)) / speedOf(state, bug);
  let aim = null;

  for (; !isOver(state); state = afterTick(state)) {
    if (aim?.tick === state.tick) {
      const bug = state.bugs.find(({ id }) => id === aim.id);
      const scatter = SCATTER + SCATTER_PER_SPEED * speedOf(state, bug);
      const tap = { x: bug.x + scatter * normal(), y: bug.y + scatter * normal() };
      const ids = bugsUnder(state.bugs, tap).map(({ id }) => id);
      state = rules.step(state, ids.length ? { type: 'squash', ids } : { type: 'miss' });
      aim = null;
    }
    if (!aim && state.bugs.length) {
      const { id } = state.bugs.reduce((a, b) => (timeToFood(b) < timeToFood(a) ? b : a));
      const delay = (reactionMs / 1000) * SECOND * (random(75, 125) / 100);
      aim = { id, tick: state.tick + Math.round(delay) };
    }
  }
  return state;
}
