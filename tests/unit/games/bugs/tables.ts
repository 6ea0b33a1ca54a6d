import { afterTick, isOver, rules } from '../../../../src/games/bugs/rules.ts';

export const food = (x, y, kind = 'apple') => ({ kind, x, y, eaten: false });

/** A table with just these bugs and foods, which no other bug will enter. */
export const tableWith = (level, bugs, foods = [food(200, 590)], more = {}) => ({
  ...rules.start({ level, seed: 1 }),
  bugs: bugs.map(([kind, x, y], id) => ({ id, kind, x, y })),
  foods,
  next: { id: bugs.length, tick: Infinity },
  ...more,
});

export function runUntil(state, done) {
  while (!done(state) && !isOver(state)) state = afterTick(state);
  return state;
}

/** Squashes every bug as it enters, until a tick or the end, and notes each one. */
export function playPerfectly(deal, lastTick = Infinity) {
  const entries = [];
  let state = rules.start(deal);
  while (!isOver(state) && state.tick < lastTick) {
    state = afterTick(state);
    const [bug] = state.bugs;
    if (!bug || isOver(state)) continue;
    entries.push({ ...bug, tick: state.tick });
    state = rules.step(state, { type: 'squash', ids: [bug.id] });
  }
  return { state, entries };
}
