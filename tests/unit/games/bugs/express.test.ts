import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../../src/engine/refusal.ts';
import { bugs as entry } from '../../../../src/games/bugs/index.ts';
import { dealSchema } from '../../../../src/games/bugs/model/schema.ts';
import { twists } from '../../../../src/games/bugs/model/twists.ts';
import { draft } from '../../../../src/games/bugs/puzzles/draft.ts';
import { dealPuzzle, SPREAD } from '../../../../src/games/bugs/puzzles/express.ts';
import { foodLeftAlone } from '../../../../src/games/bugs/puzzles/generate.ts';
import { twistsOf } from '../../../../src/games/bugs/puzzles/lessons.ts';
import line from '../../../../src/games/bugs/puzzles/line.ts';
import { fromPuzzleLink, toPuzzleLink } from '../../../../src/games/bugs/puzzles/link.ts';
import { canKeepAll } from '../../../../src/games/bugs/solver/flawless.ts';
import { paceAt } from '../../../../src/games/bugs/solver/ladder.ts';
import { refusalOf } from '../../../support/messages.ts';

const [easiest, hardest] = entry.express.range;
const idsIn = (deal) => twistsOf(deal).map(({ id }) => id);

const drafts = (most) =>
  fc
    .record({
      asked: fc.subarray(twists, { maxLength: 2 }),
      difficulty: fc.integer({ min: easiest, max: most }),
      seed: fc.nat(),
    })
    .map(({ asked, difficulty, seed }) => ({
      asked,
      deal: draft(asked, paceAt(difficulty), seed),
    }));

test('a draft is stored data with just the twists asked for, and doing nothing loses it', () => {
  fc.assert(
    fc.property(drafts(hardest), ({ asked, deal }) => {
      expect(v.parse(dealSchema, deal)).toEqual(deal);
      expect(idsIn(deal)).toEqual(asked);
      expect(foodLeftAlone(deal)).toBe(0);
    }),
    { numRuns: 150, seed: 1 },
  );
});

test.each([
  [easiest, ['caterpillar', 'queen']],
  [1400, []],
  [hardest, ['marcher', 'swatter']],
])('a puzzle of %i with %j is near that, and can earn three stars', (difficulty, asked) => {
  const puzzle = dealPuzzle({ difficulty, twists: asked, seed: 1 });
  expect(Math.abs(puzzle.difficulty - difficulty)).toBeLessThan(SPREAD + 150);
  expect([idsIn(puzzle.deal), canKeepAll(puzzle.deal)]).toEqual([asked, true]);
});

test('the same request gives the same puzzle', () => {
  const request = { difficulty: 900, twists: ['fly'], seed: 2 };
  expect(dealPuzzle(request)).toEqual(dealPuzzle(request));
});

describe('a puzzle’s link', () => {
  /** Letters 5, 40 seconds, the garden, no swatter; a row of plates; bees at 60, and no other speed. */
  const HEAD = '5E10' + '4OcOkOsOAO' + '00c000000000';

  test('means what the format says, for good', () => {
    expect(fromPuzzleLink(HEAD + 'a23503' + 'Z00000' + '131000')).toEqual({
      level: 'express',
      seed: 5,
      seconds: 40,
      setting: 'garden',
      speeds: { bee: 60 },
      topMultiplier: 1,
      plates: [40, 120, 200, 280, 360].map((x) => ({ x, y: 500 })),
      waves: {
        type: 'composed',
        arrivals: [
          [60, 'bee', 40, 0],
          [90, 'bee', 160, 0],
          [120, 'bee', 280, 0],
          [432, 'beetle', 40, 0],
        ],
      },
    });
  });

  test('is short, and gives the puzzle back', () => {
    fc.assert(
      fc.property(drafts(1900), ({ deal }) => {
        fc.pre(canKeepAll(deal));
        const text = toPuzzleLink(deal);
        expect(text).toMatch(/^[0-9a-zA-Z]{32,299}$/);
        expect(fromPuzzleLink(text)).toEqual(deal);
      }),
      { numRuns: 25, seed: 1 },
    );
    expect(toPuzzleLink(line.deal(1))).toBeNull();
  });

  test('with a character changed or its end cut off is refused, or is a sound puzzle', () => {
    const text = toPuzzleLink(draft(['thief', 'swatter'], 1.5, 1));
    const places = fc.nat(text.length - 1);
    const mutants = fc.oneof(
      fc
        .tuple(places, fc.constantFrom(...'01azAZ-é'))
        .map((edit) => [...text].with(...edit).join('')),
      places.map((length) => text.slice(0, length)),
    );
    fc.assert(
      fc.property(mutants, (mutant) => {
        let deal;
        try {
          deal = fromPuzzleLink(mutant);
        } catch (error) {
          return error instanceof Refusal;
        }
        return v.is(dealSchema, deal) && canKeepAll(deal);
      }),
      { numRuns: 80, seed: 1 },
    );
  });

  test.each([
    ['no bugs', HEAD, /cut short/],
    ['half a squad', HEAD + 'a23', /cut short/],
    ['a door that is not there', HEAD + 'a235Z0', /cut short/],
    ['two plates in one place', HEAD.replace('cO', '4O') + 'a23500', /cut short/],
    ['a bug after the end', HEAD + 'a2aZ00', /cut short/],
    [
      'streams of fast bees',
      HEAD.replace('00c', '00Z') + 'a2Y101' + '02Y121' + '02Y141' + '02Y161',
      /too fast/,
    ],
    ['too many bugs', HEAD + 'a0Y001'.repeat(7), /too large/],
    ['a megabyte of text', 'a'.repeat(1e6), /too large/],
  ])('with %s is refused with its cause', async (_, text, cause) => {
    expect(await refusalOf(() => fromPuzzleLink(text))).toMatch(cause);
  });
});
