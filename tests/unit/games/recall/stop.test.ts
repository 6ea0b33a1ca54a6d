import * as v from 'valibot';
import { expect, test } from 'vitest';
import { addDays } from '../../../../src/engine/calendar.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { FIRST_RIDE, stopSeed, weekdayOf } from '../../../../src/engine/ride.ts';
import { twistsOf } from '../../../../src/games/recall/board/lessons.ts';
import { recall } from '../../../../src/games/recall/index.ts';
import { rules } from '../../../../src/games/recall/model/rules.ts';
import { dealSchema } from '../../../../src/games/recall/model/schema.ts';
import { stop } from '../../../../src/games/recall/puzzles/stop.ts';
import { playStop } from '../../../bench/rides/recall.ts';
import { play, sit } from './support.ts';

const dates = Array.from({ length: 730 }, (_, day) => addDays(FIRST_RIDE, day));
const stopOn = (date) => stop(weekdayOf(date), stopSeed('recall', date));
const stopsOn = (weekday) => dates.filter((date) => weekdayOf(date) === weekday).map(stopOn);
const starsOf = (state) => recall.modeOf(state.deal.mode).stars(rules.outcome(state));
const rightAtFirst = (right) => Array.from({ length: 6 }, (_, turn) => turn < right);

test('two years of stops never change, and each can earn three stars', () => {
  const played = dates.map((date) => sit(v.parse(dealSchema, stopOn(date)), rightAtFirst(6)));
  expect(new Set(played.map(({ state }) => starsOf(state)))).toEqual(new Set([3]));
  const pinned = played.map(({ state, asked }) => [state.deal, asked]);
  expect(hash(JSON.stringify(pinned))).toMatchInlineSnapshot(`184560796`);
});

test('a star takes two right answers, and a stop with no star is lost', () => {
  const ends = [0, 1, 2, 3, 4, 5, 6].map((right) => sit(stop(0, 1), rightAtFirst(right)).state);
  expect(ends.map(starsOf)).toEqual([0, 0, 1, 1, 2, 2, 3]);
  expect(ends.map((end) => rules.outcome(end).verdict).indexOf('won')).toBe(2);
});

test('a look at the first number counts as a try, since a stop deals it again', () => {
  const start = rules.start(stop(0, 1));
  expect([start, play(start, 'show'), play(start, 'show', null)].map(rules.hasMoved)).toEqual([
    false,
    true,
    true,
  ]);
});

test('Monday is plain, and every stop from Wednesday has a twist to introduce', () => {
  expect(stopsOn(0).flatMap(twistsOf)).toEqual([]);
  for (const deal of [2, 3, 4, 5, 6].flatMap(stopsOn)) expect(twistsOf(deal)).not.toEqual([]);
});

test('Monday is the gentlest, and the weekend the hardest', () => {
  const random = seeded(1);
  const stars = [0, 1, 2, 3, 4, 5, 6].map((weekday) =>
    stopsOn(weekday).reduce((sum, deal) => sum + playStop(deal, 'careless', random).stars, 0),
  );
  expect(stars[0]).toBe(Math.max(...stars));
  expect(Math.max(...stars.slice(5))).toBeLessThan(Math.min(...stars.slice(0, 5)));
});
