import { expect, test } from 'vitest';
import { addDays } from '../../../../src/engine/calendar.ts';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { read } from '../../../../src/engine/parse.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { FIRST_RIDE, stopSeed, weekdayOf } from '../../../../src/engine/ride.ts';
import { pairs } from '../../../../src/games/pairs/index.ts';
import { dealSchema } from '../../../../src/games/pairs/model/schema.ts';
import { twistsOf } from '../../../../src/games/pairs/model/twists.ts';
import { stop } from '../../../../src/games/pairs/puzzles/stop.ts';
import stops from '../../../../src/games/pairs/puzzles/stops.json';
import { week } from '../../../../src/games/pairs/puzzles/week.ts';
import { simulate } from '../../../../src/games/pairs/solver/simulation.ts';
import { endingOf, run } from './support.ts';

const dates = run(0, 730).map((day) => addDays(FIRST_RIDE, day));
const deals = dates.map((date) => stop(weekdayOf(date), stopSeed('pairs', date)));

test('two years of stops are those of the plan, and never change', () => {
  expect(stops).toMatchObject(week);
  expect(hash(JSON.stringify(deals))).toMatchInlineSnapshot(`2693845718`);
});

test('every stop can be stored, and a perfect memory that never peeks can earn three stars', () => {
  for (const deal of deals) {
    expect(read(dealSchema, deal)).toEqual(deal);
    // Against a rival the win also takes some luck, so the player's guesses get several tries.
    const earnsThree = (attempt) =>
      starsOf(pairs, endingOf(simulate(deal, Infinity, seeded(attempt)).state)) === 3;
    expect(run(0, deal.match ? 20 : 1).some(earnsThree)).toBe(true);
  }
});

test('Monday alone has no twist, and no stop has a lesson', () => {
  for (const [day, deal] of deals.entries()) {
    expect(twistsOf(deal).length === 0).toBe(weekdayOf(dates[day]) === 0);
    expect(deal.lesson).toBeNull();
  }
});
