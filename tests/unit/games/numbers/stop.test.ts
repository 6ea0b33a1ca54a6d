import * as v from 'valibot';
import { expect, test } from 'vitest';
import { addDays } from '../../../../src/engine/calendar.ts';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { FIRST_RIDE, stopSeed, weekdayOf } from '../../../../src/engine/ride.ts';
import { numbers } from '../../../../src/games/numbers/index.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { dealSchema } from '../../../../src/games/numbers/model/schema.ts';
import { twistsOf } from '../../../../src/games/numbers/model/twists.ts';
import { stop } from '../../../../src/games/numbers/puzzles/stop.ts';
import { after } from './support.ts';

test('two years of stops never change, never repeat, and can each earn three stars', () => {
  const dates = Array.from({ length: 730 }, (_, day) => addDays(FIRST_RIDE, day));
  const deals = dates.map((date) => stop(weekdayOf(date), stopSeed('numbers', date)));
  expect(hash(JSON.stringify(deals))).toMatchInlineSnapshot(`1232844125`);
  expect(new Set(deals.map(({ cells }) => cells)).size).toBe(730);
  for (const deal of deals) {
    const outcome = rules.outcome(after(rules.start(v.parse(dealSchema, deal)), ...deal.line));
    expect(starsOf(numbers, { ...outcome, variant: deal.level })).toBe(3);
  }
}, 180_000);

test('the twists arrive through the week', () => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((weekday) =>
    twistsOf(stop(weekday, 1)).map(({ id }) => id),
  );
  expect(week.map(String)).toEqual([
    'order',
    'order',
    'once',
    'diagonals',
    'gems',
    'gems',
    'gems,diagonals',
  ]);
});
