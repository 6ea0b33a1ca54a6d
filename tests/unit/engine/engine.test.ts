import fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { nameProblem } from '../../../src/engine/names.ts';
import { read } from '../../../src/engine/parse.ts';
import { parseSeeded, seeded, shuffled } from '../../../src/engine/random.ts';
import { replay } from '../../../src/engine/replay.ts';
import { pairOf, recordOf, whole } from '../../../src/engine/schema.ts';
import { refusalOf, t } from '../../support/messages.ts';
import { awkwardNames } from '../../support/mutate.ts';

describe('seeded numbers', () => {
  test('agree with the generator’s own uniform draws', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: -50, max: 50 }), fc.nat(), (seed, low, span) => {
        const generator = xoroshiro128plus(seed);
        generator.jump();
        const random = seeded(seed);
        for (let draw = 0; draw < 5; draw++) {
          expect(random(low, low + span)).toBe(uniformInt(generator, low, low + span));
        }
      }),
    );
  });

  test('differ between streams of one seed', () => {
    const firsts = [[], ['bug', 1], ['bug', 2], ['level', 1]].map((stream) =>
      seeded(7, ...stream)(0, 1e9),
    );
    expect(new Set(firsts).size).toBe(4);
  });

  test('shuffle into every order about equally often', () => {
    const counts = {};
    for (let seed = 0; seed < 6000; seed++) {
      const order = shuffled(['a', 'b', 'c'], seeded(seed)).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(6);
    for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(110);
  });

  test.each([
    ['6', 'two parts'],
    ['6-x', 'whole number'],
    ['6-4294967296', 'whole number'],
    ['6--1', 'whole number'],
  ])('in the link text %s are refused', async (text, cause) =>
    expect(await refusalOf(() => parseSeeded(text, '6-1'))).toMatch(cause),
  );
});

describe('replay', () => {
  const countTo = {
    start: (goal) => ({ goal, total: 0, pauses: 0 }),
    step: (state, amount) => (amount > 0 ? { ...state, total: state.total + amount } : null),
    outcome: ({ total, goal }) => (total >= goal ? { verdict: 'won' } : null),
    interrupt: (state) => ({ ...state, pauses: state.pauses + 1 }),
  };
  const log = (...actions) => actions.map((action) => ({ action }));

  test('applies actions and interruptions in order', () => {
    expect(replay(countTo, 9, log(2, null, 3))).toEqual({ goal: 9, total: 5, pauses: 1 });
  });

  test('names the first move that the rules refuse', async () => {
    expect(await refusalOf(() => replay(countTo, 9, log(2, -1, 3)))).toMatch('Move 2');
  });

  test('refuses a move after the end', async () => {
    expect(await refusalOf(() => replay(countTo, 2, log(2, 1)))).toMatch('Move 2');
  });
});

describe('a name', () => {
  test.each([...awkwardNames, '👩‍👩‍👧‍👦'.repeat(24), 'e\u0301'.repeat(24)])('may be %s', (name) => {
    expect(nameProblem(name)).toBeNull();
  });

  test.each(['', ' ', '\u200b', '\u3164', '\u200f\u0000'])(
    'that shows nothing is blank',
    (name) => {
      expect(t(nameProblem(name))).toBe('Enter a name.');
    },
  );

  test('has at most 24 visible characters', () => {
    expect(t(nameProblem('x'.repeat(25)))).toMatch('at most 24');
  });
});

describe('a schema', () => {
  const schema = v.object({
    sides: pairOf(v.string()),
    note: v.optional(v.string()),
    moves: v.array(v.union([v.object({ to: whole(0, 8) }), v.picklist(['pass', 0])])),
    facts: recordOf(v.pipe(v.string(), v.maxLength(3)), v.nullable(v.boolean())),
  });
  const sound = { sides: ['a', 'b'], moves: [{ to: 8 }, 'pass', 0], facts: { won: null } };

  test('copies what it knows and drops the rest', () => {
    expect(
      read(schema, { ...sound, extra: 1, moves: [{ to: 8, by: 'me' }, 'pass', 0] }),
    ).toStrictEqual(sound);
  });

  test.each([
    { sides: ['a'] },
    { sides: undefined },
    { note: null },
    { moves: [{ to: 9 }] },
    { moves: [{ to: 0.5 }] },
    { moves: Array(1) },
    { moves: { length: 0 } },
    { facts: [] },
    { facts: { lost: true } },
    { facts: { won: 1 } },
  ])('refuses %j', (change) => {
    expect(read(schema, { ...sound, ...change })).toBeNull();
  });

  test('never lets a key reach a prototype', () => {
    const parsed = read(
      recordOf(v.string(), v.unknown()),
      JSON.parse('{"__proto__": {"polluted": true}}'),
    );
    expect(parsed.polluted).toBeUndefined();
  });
});
