import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { dealer } from '../../../../src/games/bugs/model/dealer.ts';
import { dealLevel, levels } from '../../../../src/games/bugs/model/levels.ts';
import { migrations } from '../../../../src/games/bugs/model/migrations.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/bugs/model/schema.ts';
import { simulate } from '../../../../src/games/bugs/solver/player.ts';
import { refusalOf } from '../../../support/messages.ts';
import { yearOfSeeds } from '../dailies.ts';
import { asReleased, playPerfectly, runUntil } from './tables.ts';

const fingerprint = (value) => hash(JSON.stringify(value));

test('a deal comes back from its link', () => {
  const deals = fc.record({
    level: fc.constantFrom(...levels),
    seed: fc.integer({ min: 0, max: 0xffffffff }),
  });
  fc.assert(
    fc.property(deals, ({ level, seed }) => {
      const deal = dealLevel(level, seed);
      expect(v.parse(dealSchema, dealer.fromLink(dealer.toLink(deal)))).toEqual(deal);
    }),
  );
  expect(dealer.fromLink('2-123456')).toEqual(dealLevel('2', 123456));
});

test.each([
  ['3-1', /level/],
  ['swarm', /two parts/],
  ['1-x', /seed/],
  ['1-4294967296', /seed/],
])('the link %s is refused with its cause', async (text, cause) => {
  expect(await refusalOf(() => dealer.fromLink(text))).toMatch(cause);
});

test.each([
  { type: 'wait', ticks: 0 },
  { type: 'wait', ticks: 121 },
  { type: 'wait', ticks: 1.5 },
  { type: 'squash', ids: [-1] },
  { type: 'squash', ids: Array(121).fill(1) },
  { type: 'tap' },
])('an action outside the bounds is not stored data (%#)', (action) => {
  expect(v.is(actionSchema, action)).toBe(false);
});

test('a year of dailies never changes', () => {
  const year = yearOfSeeds('bugs').map((seed) => {
    const deal = dealer.daily(seed);
    const { foods, bugs, tick } = runUntil(rules.start(deal), () => false);
    return {
      deal: { level: deal.level, seed: deal.seed },
      foods,
      bugs: bugs.map(asReleased),
      tick,
    };
  });
  expect(year[0].deal).toMatchInlineSnapshot(`
    {
      "level": "swarm",
      "seed": 3545973336,
    }
  `);
  expect(fingerprint(year)).toMatchInlineSnapshot(`1645523645`);
});

test('what a seed yields never changes, ten minutes into Swarm too', () => {
  const yields = ['1', '2', 'swarm'].map((level) => {
    const { state, entries } = playPerfectly({ level, seed: 123456 }, 36_000);
    return `${level}: ${entries.length} bugs, ${state.score} points, ${fingerprint([state.foods, entries])}`;
  });
  expect(yields).toMatchInlineSnapshot(`
    [
      "1: 29 bugs, 85 points, 1060074010",
      "2: 29 bugs, 85 points, 1060074010",
      "swarm: 12208 bugs, 275888 points, 3135082729",
    ]
  `);
});

test('what a seed of Wild swarm yields never changes', () => {
  const { state, moves } = simulate(dealer.fromLink('wild-123456'), 450);
  expect([state.tick, state.score, fingerprint(moves)]).toMatchInlineSnapshot(`
    [
      8054,
      2931,
      623748887,
    ]
  `);
});

test('a deal of release 1 becomes the whole deal of its level and seed', () => {
  const migrated = (stored) => v.parse(dealSchema, migrations[0].deal(stored));
  expect(migrated({ level: '2', seed: 9 })).toEqual(dealer.fromLink('2-9'));
  expect(() => migrated({ level: '3', seed: 9 })).toThrow();
});

test('the rules read the deal, and never its level', () => {
  const end = (deal) => runUntil(rules.start(deal), () => false).bugs;
  const two = dealLevel('2', 5);
  expect(end({ ...two, level: 'swarm' })).toEqual(end(two));
  expect(end({ ...dealLevel('1', 5), speeds: two.speeds })).toEqual(end(two));
  expect(end(dealLevel('1', 5))).not.toEqual(end(two));
});

test.each([
  { speeds: { ant: 0 } },
  { speeds: { wasp: 100 } },
  { plates: [] },
  { seconds: 0 },
  { waves: { type: 'trickle', mix: [], gap: [1, 2] } },
  { waves: { type: 'trickle', mix: ['bee'], gap: [2, 1] } },
  { waves: { type: 'composed', arrivals: [] } },
  { waves: { type: 'composed', arrivals: [[1, 'bee', 401, 0]] } },
])('a deal that the rules could not play is not stored data: %j', (change) => {
  expect(v.is(dealSchema, { ...dealLevel('1', 1), ...change })).toBe(false);
});
