import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { Refusal } from '../../../../src/engine/refusal.ts';
import { framingOf } from '../../../../src/games/numbers/board/framing.ts';
import { numbers } from '../../../../src/games/numbers/index.ts';
import { scoredDeal } from '../../../../src/games/numbers/model/deal.ts';
import { dealPuzzleLink } from '../../../../src/games/numbers/model/dealer.ts';
import { toPuzzleLink } from '../../../../src/games/numbers/model/puzzle-link.ts';
import { legalMoves, after as puzzleAfter } from '../../../../src/games/numbers/model/puzzle.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { dealSchema } from '../../../../src/games/numbers/model/schema.ts';
import { twistsOf } from '../../../../src/games/numbers/model/twists.ts';
import { expressPuzzle, linkedDeal } from '../../../../src/games/numbers/puzzles/express.ts';
import {
  drawOutline,
  FEWEST_CELLS,
  MOST_CELLS,
} from '../../../../src/games/numbers/puzzles/outline.ts';
import { secondLook } from '../../../../src/games/numbers/puzzles/second-look.ts';
import { exactSearch } from '../../../../src/games/numbers/solver/exact.ts';
import { measure } from '../../../../src/games/numbers/solver/ladder.ts';
import { firstPair, survey } from '../../../../src/games/numbers/solver/players.ts';
import { stations } from '../../../support/numbers-stations.ts';
import { actionsOf, after, blunders, undoing } from './support.ts';

const stars = (state) => starsOf(numbers, { ...rules.outcome(state), variant: state.deal.level });
const open = (text) => dealPuzzleLink(async (_, puzzle) => linkedDeal(puzzle), text);

const served = [
  [400, []],
  [1600, []],
  [900, ['diagonals']],
  [2300, ['gems']],
  [900, ['once']],
  [1500, ['gems', 'diagonals']],
  [1500, ['gems', 'once']],
].map(([difficulty, twists], seed) => {
  const request = { difficulty, twists, seed };
  return { request, ...expressPuzzle(request) };
});

describe.each(served)('a puzzle for $request', ({ request, deal, difficulty }) => {
  test('has its twists, is near its difficulty, and can earn three stars', () => {
    const twists = twistsOf(deal).map(({ id }) => id);
    expect(twists).toEqual(request.twists.length > 0 ? request.twists : ['order']);
    expect(Math.abs(difficulty - request.difficulty)).toBeLessThan(200);
    expect(stars(after(rules.start(v.parse(dealSchema, deal)), ...deal.line))).toBe(3);
    if (request.difficulty > 400) expect(survey(deal, firstPair).chance).toBe(0);
  });

  test('comes back whole from its link', async () => {
    expect(await open(toPuzzleLink(deal))).toEqual(deal);
  });
});

test('the same request gives the same puzzle', () => {
  expect(expressPuzzle(served[2].request).deal).toEqual(served[2].deal);
});

test('of diagonals and a Generate, which together are too easy, only the first is served', () => {
  const { deal, difficulty } = expressPuzzle({
    difficulty: 1800,
    twists: ['once', 'diagonals'],
    seed: 0,
  });
  expect(twistsOf(deal).map(({ id }) => id)).toEqual(['once']);
  expect(Math.abs(difficulty - 1800)).toBeLessThan(200);
});

test('there is an outline of every size', () => {
  for (let size = FEWEST_CELLS; size <= MOST_CELLS; size++) {
    expect(drawOutline(size, seeded(size)).filter(Boolean)).toHaveLength(size);
  }
});

test("the ladder finds a zone's last station harder than its first", () => {
  for (const first of [10, 30, 40]) {
    const [easy, hard] = [first, first + 9].map((at) => measure(stations[at], 12_000).found);
    expect(hard.difficulty - easy.difficulty).toBeGreaterThan(500);
  }
});

test("a puzzle's panel fits its digits, and widens with its Generate", () => {
  const first = rules.start(stations[59]);
  const states = [first, after(first, 'generate'), after(first, 'generate', 'undo')];
  expect(states.map((state) => framingOf(state).margin)).toEqual([2, 0, 2]);
});

describe('a link', () => {
  test.each([
    ['g2-55', 'form'],
    ['g0-5x', 'form'],
    ['g0p0-e5', 'form'],
    ['g0-000', 'empty'],
    ['g0-e5', 'gems'],
    ['g0p1-55', 'gems'],
    ['g0-1212', 'unwinnable'],
    [`g0-${'5'.repeat(82)}`, 'long'],
    [`g0-${'5'.repeat(81)}`, 'large'],
  ])('%s is refused: %s', async (text, cause) => {
    await expect(open(text)).rejects.toMatchObject({ reason: { key: `numbers.link.${cause}` } });
  });

  test('with one character changed is refused, or is a sound deal', async () => {
    const texts = fc.constantFrom(...[0, 2, 5].map((at) => toPuzzleLink(served[at].deal)));
    const characters = fc.constantFrom('', ...'0159adgpz-_');
    await fc.assert(
      fc.asyncProperty(texts, fc.nat(30), characters, async (text, at, character) => {
        const found = await open(text.slice(0, at) + character + text.slice(at + 1)).catch(
          (error) => error,
        );
        expect(found instanceof Refusal || v.is(dealSchema, found)).toBe(true);
      }),
    );
  });
});

describe('a second look', () => {
  test.each([11, 24, 41, 60])(
    'at station %i is won by just the moves that keep the win',
    (number) => {
      const deal = stations[number - 1];
      const actions = actionsOf([...undoing(blunders(deal)), ...deal.line]);
      const look = v.parse(dealSchema, secondLook(deal, actions));
      for (const move of legalMoves(look)) {
        const isLost = exactSearch(puzzleAfter(look, move)) === 'lost';
        expect(stars(after(rules.start(look), move))).toBe(isLost ? 0 : 3);
      }
      expect(stars(after(rules.start(look), look.question.slip))).toBe(0);
      expect(after(rules.start(look), 'hint')).toBeNull();
      expect(secondLook(deal, actionsOf(deal.line))).toBeNull();
    },
  );

  test('in free play allows only the Generates that three stars did', () => {
    const look = secondLook(
      scoredDeal('intermediate', '551112'),
      actionsOf([[0, 1], [2, 3], 'resign']),
    );
    expect(look).toMatchObject({ cells: '001112', generates: 2, question: { slip: [2, 3] } });
  });
});
