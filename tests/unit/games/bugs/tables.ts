import { newBug } from '../../../../src/games/bugs/model/bug.ts';
import { dealLevel } from '../../../../src/games/bugs/model/levels.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { isOver } from '../../../../src/games/bugs/model/state.ts';
import { afterTick } from '../../../../src/games/bugs/model/tick.ts';

export const food = (x, y, kind = 'apple') => ({ kind, x, y, eaten: false });

export const startOf = (level, seed) => rules.start(dealLevel(level, seed));

export const beeAt = (tick) => ({ number: 0, tick, kind: 'bee', x: 200, y: 0 });

/** A table with just these bugs and foods, which no other bug will enter. */
export const tableWith = (level, bugs, foods = [food(200, 590)], more = {}) => ({
  ...startOf(level, 1),
  bugs: bugs.map(([kind, x, y], id) => newBug(id, kind, { x, y })),
  born: bugs.length,
  foods,
  next: beeAt(Infinity),
  ...more,
});

export const wait = (state, ticks) => rules.step(state, { type: 'wait', ticks });
export const squash = (state, ...ids) => rules.step(state, { type: 'squash', ids });

export function runUntil(state, done) {
  while (!done(state) && !isOver(state)) state = afterTick(state);
  return state;
}

/** All that release 1 knew of a bug, which is what its fingerprints were taken of. */
export const asReleased = ({ id, kind, x, y }) => ({ id, kind, x, y });

/** Squashes every bug of a released level as it enters, until a tick or the end, and notes each one. */
export function playPerfectly({ level, seed }, lastTick = Infinity) {
  const entries = [];
  let state = startOf(level, seed);
  while (!isOver(state) && state.tick < lastTick) {
    state = afterTick(state);
    const [bug] = state.bugs;
    if (!bug || isOver(state)) continue;
    entries.push({ ...asReleased(bug), tick: state.tick });
    state = squash(state, bug.id);
  }
  return { state, entries };
}
