import * as v from 'valibot';
import { expect, test } from 'vitest';
import { addDays } from '../../../../src/engine/calendar.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { FIRST_RIDE, stopSeed, weekdayOf } from '../../../../src/engine/ride.ts';
import { twistsOf } from '../../../../src/games/bugs/puzzles/lessons.ts';
import { swattable } from '../../../../src/games/bugs/model/blows.ts';
import { litTicks } from '../../../../src/games/bugs/model/bug.ts';
import { dealLevel } from '../../../../src/games/bugs/model/levels.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { dealSchema } from '../../../../src/games/bugs/model/schema.ts';
import { foodLeft, isOver } from '../../../../src/games/bugs/model/state.ts';
import { afterTick } from '../../../../src/games/bugs/model/tick.ts';
import { foodLeftAlone } from '../../../../src/games/bugs/puzzles/generate.ts';
import { stop } from '../../../../src/games/bugs/puzzles/stop.ts';
import { squash } from './tables.ts';

const dates = Array.from({ length: 730 }, (_, day) => addDays(FIRST_RIDE, day));
const stops = dates.map((date) => stop(weekdayOf(date), stopSeed('bugs', date)));

/** Hits one bug in sight every 300 ms and never misses: the oldest, but the queen only when she is alone. */
function foodKept(deal) {
  let state = rules.start(deal);
  while (!isOver(state)) {
    for (let tick = 0; tick < 18 && !isOver(state); tick++) state = afterTick(state);
    const pests = swattable(state).filter((bug) => litTicks(bug) > 0);
    const target = pests.find(({ kind }) => kind !== 'queen') ?? pests[0];
    if (target) state = squash(state, target.id) ?? state;
  }
  return foodLeft(state);
}

test('two years of stops never change', () => {
  expect(hash(JSON.stringify(stops))).toMatchInlineSnapshot(`2738661453`);
});

test('a stop is stored data, and can earn three stars', () => {
  expect(dates.filter((_, at) => !v.is(dealSchema, stops[at]))).toEqual([]);
  // Every fifth date, which meets each weekday in turn.
  expect(dates.filter((_, at) => at % 5 === 0 && foodKept(stops[at]) < 5)).toEqual([]);
});

test('doing nothing loses a stop', () => {
  expect(new Set(stops.slice(0, 70).map(foodLeftAlone))).toEqual(new Set([0]));
});

test('Monday is plain, twists arrive through the week, and Wild swarm has them all', () => {
  const met = new Set();
  const fresh = [0, 1, 2, 3, 4, 5, 6].map((weekday) => {
    const ids = twistsOf(stop(weekday, 1)).flatMap(({ id }) => (met.has(id) ? [] : id));
    for (const id of ids) met.add(id);
    return ids.join(' ');
  });
  expect(fresh).toEqual([
    '',
    'beetle',
    'fly marcher',
    'butterfly',
    'thief',
    'firefly caterpillar',
    'swatter queen',
  ]);
  expect(twistsOf(dealLevel('wild', 1)).map(({ id }) => id)).toEqual(
    fresh.slice(1).join(' ').split(' '),
  );
});
