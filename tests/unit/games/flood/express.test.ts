import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../src/engine/random.ts';
import { answerText, reasonText } from '../../../../src/games/flood/board/explain.ts';
import { colourName } from '../../../../src/games/flood/board/palette.ts';
import { statusOf } from '../../../../src/games/flood/board/words.ts';
import { flood } from '../../../../src/games/flood/index.ts';
import * as cells from '../../../../src/games/flood/model/board.ts';
import { prospect } from '../../../../src/games/flood/model/prospect.ts';
import { readPuzzleLink, toPuzzleLink } from '../../../../src/games/flood/model/puzzle-link.ts';
import { coloursOf, rules } from '../../../../src/games/flood/model/rules.ts';
import { dealSchema } from '../../../../src/games/flood/model/schema.ts';
import { hasWaterInTheWay, twistsOf } from '../../../../src/games/flood/model/twists.ts';
import { dealPuzzle, IDEAS_FROM } from '../../../../src/games/flood/puzzles/express/deal.ts';
import { puzzleOf } from '../../../../src/games/flood/puzzles/express/key-moment.ts';
import { outlineOf } from '../../../../src/games/flood/puzzles/express/outlines.ts';
import { secondLook } from '../../../../src/games/flood/puzzles/express/second-look.ts';
import { findBetter } from '../../../../src/games/flood/solver/advice.ts';
import { greedWins } from '../../../../src/games/flood/solver/greed.ts';
import { solve } from '../../../../src/games/flood/solver/solve.ts';
import { station } from '../../../support/flood-stations.ts';
import { t } from '../../../support/messages.ts';
import { after } from './support.ts';

const { range, twists } = flood.express;
const ids = twists.map(({ id }) => id);
const pairs = ids.flatMap((one, at) => ids.slice(at + 1).map((other) => [one, other]));
const requests = [
  ...[[], ...ids.map((id) => [id]), ...pairs].flatMap((twists) =>
    [range[0], 1000].map((difficulty) => ({ difficulty, twists })),
  ),
  { difficulty: range[1], twists: ['water', 'tunnels'] },
].map((request, seed) => ({ ...request, seed }));
const dealt = requests.map((request) => ({ request, ...dealPuzzle(request) }));
const withIdeas = dealt
  .filter(({ request }) => request.difficulty >= IDEAS_FROM)
  .map(({ deal }) => deal);

const starsOf = (state) => flood.modeOf(state.deal.variant).stars(rules.outcome(state));
const needs = (board, deal) => solve(board, deal).length;
const paints = (colours) => colours.map((colour) => ({ type: 'paint', colour }));

describe('a puzzle', () => {
  test('has just the twists asked for, is near its difficulty, and can earn three stars', () => {
    for (const { request, deal, difficulty, seconds } of dealt) {
      expect(v.parse(dealSchema, deal)).toEqual(deal);
      expect(twistsOf(deal).map(({ id }) => id)).toEqual(request.twists);
      expect(Math.abs(difficulty - request.difficulty)).toBeLessThan(300);
      expect(seconds >= 30 && seconds <= 180).toBe(true);
      expect(deal.solution).toHaveLength(needs(deal.board, deal));
      expect(starsOf(after(deal, deal.solution))).toBe(3);
    }
  });

  test('for a newcomer is near its difficulty, though ideas are rare on such small boards', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { difficulty } = dealPuzzle({ difficulty: 850, twists: ['water'], seed });
      expect(Math.abs(difficulty - 850)).toBeLessThan(250);
    }
  });

  test('is the same for the same request', () => {
    expect(dealPuzzle(requests[1]).deal).toEqual(dealt[1].deal);
  });

  test('above the lowest band is lost by greed, and has a key moment that Review explains', () => {
    for (const deal of withIdeas) {
      const { move, tempting, right } = deal.key;
      const moves = [...deal.solution.slice(0, move), tempting];
      const boards = cells.playOut(deal.board, moves, deal);
      const taken = cells.gains(boards[move], deal).map(({ length }) => length);
      expect(greedWins(deal, deal.par, true)).toBe(false);
      expect(taken[tempting]).toBe(Math.max(...taken));
      expect(taken[right[0]]).toBeLessThan(taken[tempting]);
      expect(findBetter(deal, boards)).toEqual([...Array(move).fill(null), right[0]]);

      const reason = reasonText(boards[move], deal, tempting, right[0]);
      const names = { better: colourName(right[0]), worse: colourName(tempting) };
      expect(answerText(after(deal, moves))).toBe(`${t('flood.key.missed', names)} ${reason}`);
      expect(answerText(after(deal, deal.solution))).toBe(
        `${t('flood.key.found', names)} ${reason}`,
      );
    }
  });
});

test('outlines are varied and in one piece, and only an island has water in the way', () => {
  const random = seeded(1);
  const outlines = Array.from({ length: 120 }, (_, at) => {
    const outline = outlineOf(random(16, 100), at % 2 === 0, random);
    expect([cells.isFlooded(outline), hasWaterInTheWay(outline)]).toEqual([true, at % 2 === 0]);
    return outline;
  });
  expect(new Set(outlines).size).toBeGreaterThan(95);
});

describe('a puzzle’s link', () => {
  const open = (text) => {
    const read = readPuzzleLink(text);
    return 'layout' in read ? puzzleOf(read.layout) : t(read.problem);
  };

  test('holds it whole, in plain and short text', () => {
    for (const { deal } of dealt) {
      expect(toPuzzleLink(deal)).toMatch(/^[\w-]{9,170}\d$/);
      expect(open(toPuzzleLink(deal))).toEqual(deal);
    }
    expect(toPuzzleLink(station(1))).toBeNull();
  });

  test('has a fixed meaning', () => {
    expect(open('0S1Ax' + '21P2' + '0Sx2A' + '-3-1')).toEqual({
      board: '01.2120.2',
      colours: 3,
      springs: [0, 6],
      tunnels: [[1, 8]],
      passengers: [4],
      solution: [1],
      par: 2,
      variant: 'express',
    });
  });

  test.each([
    ['012012012', /not a whole Flood puzzle/],
    ['01201201xS-3-1', /not a whole Flood puzzle/],
    ['01201201-3-1', /has 8 cells/],
    ['012A012012-3-1', /two mouths/],
    ['0S1S2012012-3-1', /springs share a colour/],
    ['012012013-3-1', /cannot be won/],
    ['01xxxxx12-3-1', /cuts off/],
    ['xxxxxxxxx-3-1', /nothing to play/],
    [`${'012'.repeat(75)}-3-1`, /too large/],
    [`0${'1P'.repeat(15)}-3-1`, /too large/],
    ['0'.repeat(1e6), /too large/],
  ])('is refused with its cause, %#', (text, cause) => {
    expect(open(text)).toMatch(cause);
  });

  test('that is damaged is refused, or is another sound puzzle', () => {
    const texts = dealt.slice(0, -1).map(({ deal }) => toPuzzleLink(deal));
    const patches = fc.constantFrom('', ...'x-SPAB05');
    fc.assert(
      fc.property(
        fc.constantFrom(...texts),
        fc.nat(),
        fc.nat(1),
        patches,
        (text, at, cut, patch) => {
          const from = at % text.length;
          const opened = open(text.slice(0, from) + patch + text.slice(from + cut));
          return typeof opened === 'string' || v.is(dealSchema, opened);
        },
      ),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe('a second look', () => {
  test('is the position that lost a star, which just the optimal colours win, with a reason', () => {
    for (const deal of withIdeas) {
      const moves = [...deal.solution.slice(0, deal.key.move), deal.key.tempting];
      const look = v.parse(dealSchema, secondLook(deal, paints(moves)));
      expect(look.board).toBe(cells.playOut(deal.board, moves, deal).at(-2));
      expect(statusOf(rules.start(look))).toBe(t('flood.look.ask'));

      for (const colour of coloursOf(look)) {
        if (colour === cells.ownColour(look.board, look)) continue;
        const state = after(look, [colour]);
        const optimal = needs(state.boards[1], look) < needs(look.board, look);
        expect([starsOf(state), prospect(state).stars]).toEqual(optimal ? [3, 3] : [0, 0]);
        expect(statusOf(state)).toMatch(/^[^.]+ a move\. [^.]+\. [^.]+\.$/);
      }
    }
  });

  test('is not made of a perfect game, of a move that took nothing, or of a second look', () => {
    const [deal] = withIdeas;
    expect(secondLook(deal, paints(deal.solution))).toBeNull();
    const idle = { ...station(1), colours: 6 };
    expect(secondLook(idle, paints([5, ...idle.solution]))).toBeNull();
    const look = secondLook(
      deal,
      paints([...deal.solution.slice(0, deal.key.move), deal.key.tempting]),
    );
    expect(secondLook(look, paints([look.key.tempting]))).toBeNull();
  });
});
