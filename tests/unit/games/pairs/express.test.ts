import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { read } from '../../../../src/engine/parse.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { Refusal } from '../../../../src/engine/refusal.ts';
import { pairs } from '../../../../src/games/pairs/index.ts';
import { fromPuzzleLink, toPuzzleLink } from '../../../../src/games/pairs/model/puzzle-link.ts';
import { isOver } from '../../../../src/games/pairs/model/rules.ts';
import { dealSchema } from '../../../../src/games/pairs/model/schema.ts';
import { twistsOf } from '../../../../src/games/pairs/model/twists.ts';
import { dealPuzzle } from '../../../../src/games/pairs/puzzles/express.ts';
import { outlineOf } from '../../../../src/games/pairs/puzzles/shapes.ts';
import { headline, nextStar } from '../../../../src/games/pairs/screens/ticket.ts';
import { simulate } from '../../../../src/games/pairs/solver/simulation.ts';
import { t } from '../../../support/messages.ts';
import { endingOf, play, run, solo } from './support.ts';

const mixes = [[], ['glimpse'], ['rivals'], ['triples']];
mixes.push(['glimpse', 'rivals'], ['glimpse', 'triples'], ['triples', 'rivals']);
const requests = pairs.express.range.flatMap((difficulty) =>
  mixes.map((twists, seed) => ({ difficulty, twists, seed })),
);
const puzzles = requests.map((request) => ({ request, ...dealPuzzle(request) }));
const starsIn = (state) => starsOf(pairs, endingOf(state));

describe('at both ends of the range, with any twists', () => {
  test('a puzzle has the twists asked for, near the difficulty, and lasts 30 s to 3 minutes', () => {
    for (const { request, deal, difficulty, seconds } of puzzles) {
      expect(read(dealSchema, deal)).toEqual(deal);
      expect(new Set(twistsOf(deal).map(({ id }) => id))).toEqual(new Set(request.twists));
      expect(Math.abs(difficulty - request.difficulty)).toBeLessThanOrEqual(100);
      expect(seconds).toBeGreaterThanOrEqual(30);
      expect(seconds).toBeLessThanOrEqual(180);
    }
  });

  test('a perfect memory earns three stars whatever it draws, even when the rival wins', () => {
    const ends = puzzles.flatMap(({ deal }) =>
      run(0, 6).map((draw) => simulate(deal, Infinity, seeded(draw)).state),
    );
    expect(new Set(ends.map(starsIn))).toEqual(new Set([3]));
    expect(ends.some(({ piles }) => piles[1].length > piles[0].length)).toBe(true);
  });

  test('the same request gives the same puzzle', () => {
    expect(puzzles[0]).toMatchObject(dealPuzzle(requests[0]));
  });
});

test('an outline has the tiles asked for, and fits a small phone', () => {
  for (const count of run(8, 49).filter((count) => count % 2 === 0 || count % 3 === 0)) {
    for (const seed of run(0, 10)) {
      const { columns, filled } = outlineOf(count, seeded(seed));
      expect(filled.filter(Boolean)).toHaveLength(count);
      expect(columns).toBeLessThanOrEqual(7);
      expect(run(2, 9)).toContain(filled.length / columns);
    }
  }
});

describe('slips', () => {
  const link = '4-2s-aabbccdd-2-1-0-7';
  const missing = (times) => Array(times).fill([0, 2]).flat();

  test('one beyond the last mark ends the puzzle, and the advice would have earned a star', () => {
    const deal = fromPuzzleLink(link);
    expect(isOver(play(deal, ...missing(3)))).toBe(false);
    const out = endingOf(play(deal, ...missing(4)));
    expect([starsOf(pairs, out), headline(out), nextStar(out), pairs.describe(out)]).toEqual([
      0,
      t('pairs.headline.out'),
      t('pairs.star.within', { most: 2 }),
      t('pairs.slips', { slips: 3 }),
    ]);
    expect(starsIn(play(deal, ...missing(3), ...run(0, 8)))).toBe(1);
  });

  test('marking time on known tiles is one with a rival too', () => {
    const rivalMisses = [4, 6].map((tile) => ({ type: 'computer', tile }));
    const state = play(fromPuzzleLink(`${link}-fox`), 0, 2, 'hide', ...rivalMisses, 'hide', 0, 2);
    expect(state.slips[0]).toBe(1);
  });
});

describe('a puzzle’s link', () => {
  const links = puzzles.map(({ deal }) => toPuzzleLink(deal));

  test('holds it whole, in short and plain text', () => {
    for (const [at, { deal }] of puzzles.entries()) {
      expect(links[at]).toMatch(/^[\w-]{1,120}[a-z\d]$/i);
      expect(fromPuzzleLink(links[at])).toEqual(deal);
    }
    expect(toPuzzleLink(solo)).toBeNull();
  });

  test('keeps its meaning', () => {
    expect(fromPuzzleLink('3-2t-abNNab-4-2-1-77-g16_1b-crab')).toEqual({
      seed: 77,
      variant: 'express',
      columns: 3,
      tiles: [0, 1, 39, 39, 0, 1],
      matchSize: 2,
      deck: 'travel',
      glimpse: { tiles: [0, 1, 3, 4], beats: 16 },
      match: { opponent: 'crab', habit: { places: [0, 2, 3, 5] }, players: null, starter: 0 },
      marks: [2, 1],
      mostSlips: 4,
      lesson: null,
    });
  });

  test.each([
    ['2-2s-abab-2-1', 'pairs.link.unsound'],
    ['0-2s-abab-2-1-0-7', 'pairs.link.unsound'],
    ['3-2s-abab-2-1-0-7', 'pairs.link.unsound'],
    ['2-2s-abab-1-1-2-7', 'pairs.link.unsound'],
    ['2-2s-abab-2-1-0-7-g4_10', 'pairs.link.unsound'],
    ['2-2s-abab-2-1-0-7-dog', 'pairs.link.unsound'],
    ['2-2s-abac-2-1-0-7', 'pairs.link.unwinnable'],
    ['2-3s-abab-2-1-0-7', 'pairs.link.unwinnable'],
    [`12-2s-${'a'.repeat(12)}-2-1-0-7`, 'pairs.link.large'],
    [`2-2s-${'a'.repeat(22)}-2-1-0-7`, 'pairs.link.large'],
  ])('%s is refused as %s', (text, cause) => {
    expect(() => fromPuzzleLink(text)).toThrow(cause);
  });

  test('with a character changed is refused, or can still earn three stars', () => {
    const change = [fc.constantFrom(...links), fc.nat(), fc.constantFrom(...'0139agsN_-', '')];
    const property = fc.property(...change, (link, place, character) => {
      const text = [...link].with(place % link.length, character).join('');
      let deal;
      try {
        deal = fromPuzzleLink(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return;
      }
      expect(starsIn(simulate(deal, Infinity).state)).toBe(3);
    });
    fc.assert(property, { numRuns: 300, seed: 1 });
  });
});
