import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { dealer } from '../../../../src/games/bugs/dealer.ts';
import { levels } from '../../../../src/games/bugs/levels.ts';
import { rules } from '../../../../src/games/bugs/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/bugs/schema.ts';
import { yearOfSeeds } from '../dailies.ts';
import { playPerfectly, runUntil } from './tables.ts';

const fingerprint = (value) => hash(JSON.stringify(value));

test('a deal comes back from its link', () => {
  const deals = fc.record({
    level: fc.constantFrom(...levels),
    seed: fc.integer({ min: 0, max: 0xffffffff }),
  });
  fc.assert(
    fc.property(deals, (deal) => {
      expect(v.parse(dealSchema, dealer.fromLink(dealer.toLink(deal)))).toEqual(deal);
    }),
  );
  expect(dealer.fromLink('2-123456')).toEqual({ level: '2', seed: 123456 });
});

test.each([
  ['3-1', /level/],
  ['swarm', /two parts/],
  ['1-x', /seed/],
  ['1-4294967296', /seed/],
])('the link %s is refused with its cause', (text, cause) => {
  expect(() => dealer.fromLink(text)).toThrow(cause);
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
    return { deal, foods, bugs, tick };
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
  const yields = levels.map((level) => {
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
