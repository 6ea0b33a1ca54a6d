import * as v from 'valibot';
import { expect, test } from 'vitest';
import { addDays } from '../../../../src/engine/calendar.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { FIRST_RIDE, stopSeed, weekdayOf } from '../../../../src/engine/ride.ts';
import { flood } from '../../../../src/games/flood/index.ts';
import { rules } from '../../../../src/games/flood/model/rules.ts';
import { dealSchema } from '../../../../src/games/flood/model/schema.ts';
import { twistsOf } from '../../../../src/games/flood/model/twists.ts';
import { stop } from '../../../../src/games/flood/puzzles/stop.ts';
import { after } from './support.ts';

test('two years of stops never change, can each earn three stars, and bring twists by weekday', () => {
  const dates = Array.from({ length: 730 }, (_, day) => addDays(FIRST_RIDE, day));
  const stops = dates.map((date) => stop(weekdayOf(date), stopSeed('flood', date)));
  expect(new Set(stops.map(({ board }) => board)).size).toBe(730);
  expect(hash(JSON.stringify(stops))).toMatchInlineSnapshot(`4028728967`);

  const twists = Array.from({ length: 7 }, () => new Set());
  for (const [day, deal] of stops.entries()) {
    expect(v.parse(dealSchema, deal)).not.toHaveProperty('lesson');
    expect(flood.modeOf(deal.variant).stars(rules.outcome(after(deal, deal.solution)))).toBe(3);
    for (const { id } of twistsOf(deal)) twists[weekdayOf(dates[day])].add(id);
  }
  expect(twists.map((ids) => [...ids].sort().join(' '))).toEqual([
    '',
    'water',
    'springs',
    'passengers',
    'tunnels water',
    'passengers springs water',
    'passengers springs tunnels water',
  ]);
}, 60_000);
