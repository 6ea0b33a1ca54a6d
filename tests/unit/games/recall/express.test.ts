import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { expectedScore } from '../../../../src/engine/rating.ts';
import { Refusal } from '../../../../src/engine/refusal.ts';
import { rowsOf } from '../../../../src/games/recall/board/departures/rows.ts';
import { nameOf } from '../../../../src/games/recall/board/departures/words.ts';
import { twistsOf } from '../../../../src/games/recall/board/lessons.ts';
import { spoken, task } from '../../../../src/games/recall/board/words.ts';
import { recall } from '../../../../src/games/recall/index.ts';
import { modes, questionsIn } from '../../../../src/games/recall/model/deal.ts';
import { dealer } from '../../../../src/games/recall/model/dealer.ts';
import { fromPuzzleLink, toPuzzleLink } from '../../../../src/games/recall/model/puzzle-link.ts';
import { prospect, questionsOf, rules } from '../../../../src/games/recall/model/rules.ts';
import { dealSchema } from '../../../../src/games/recall/model/schema.ts';
import { beatsOf } from '../../../../src/games/recall/model/showing.ts';
import { drawTurn } from '../../../../src/games/recall/model/turns.ts';
import { dealPuzzle } from '../../../../src/games/recall/puzzles/express.ts';
import line from '../../../../src/games/recall/puzzles/line.ts';
import { stop } from '../../../../src/games/recall/puzzles/stop.ts';
import { nextStar } from '../../../../src/games/recall/screens/ticket.ts';
import { difficultyOf, ladder, meanStars } from '../../../../src/games/recall/solver/ladder.ts';
import { refusalOf, t } from '../../../support/messages.ts';
import { play, seeds } from './support.ts';

const { range, twists } = recall.express;
const ids = twists.map(({ id }) => id);
const requests = [[], ...ids.map((id) => [id]), ['times', 'change'], ['rhythm', 'sorted']].flatMap(
  (twists, seed) => [range[0], 1400, range[1]].map((difficulty) => ({ difficulty, twists, seed })),
);
const puzzles = requests.map(dealPuzzle);
const deals = fc.constantFrom(...puzzles.map(({ deal }) => deal));

const boardLinks = fc
  .tuple(seeds, ...['gb', 'pbht', 'np'].map((letters) => fc.constantFrom(...letters)), fc.boolean())
  .map(
    ([seed, display, listing, asks, change]) =>
      `${seed}-${display}s-1500-700-${listing}${asks}${change ? 'c' : ''}-63_22_41`,
  );
const boards = boardLinks.map((text) => play(rules.start(fromPuzzleLink(text)), 'show'));

/** Plays to the end, with the answers that `isRight` picks by their number. Returns each marking. */
function sit(deal, isRight) {
  const states = [];
  for (let state = rules.start(deal); !rules.outcome(state); states.push(state)) {
    const asked = play(state, 'show', 'hide');
    const typed = questionsOf(asked).flatMap(({ answer }, at) => {
      const digits = [...answer].map(Number);
      return isRight(asked.answers.length + at) ? digits : digits.with(0, (digits[0] % 9) + 1);
    });
    state = play(asked, ...typed, 'submit');
  }
  return states;
}
const endingOf = (state) => ({ ...rules.outcome(state), variant: state.deal.mode });
const starsOf = (state) => recall.modeOf(state.deal.mode).stars(rules.outcome(state));

describe('a puzzle', () => {
  test('has its twists at any difficulty, takes up to three minutes, and can earn three stars', () => {
    for (const [at, { deal, difficulty, seconds }] of puzzles.entries()) {
      const request = requests[at];
      const dealt = twistsOf(deal).map(({ id }) => id);
      expect(
        dealt.filter((id) => id !== 'departures' || request.twists.includes(id)).sort(),
      ).toEqual(request.twists.toSorted());
      expect(
        Math.abs(difficulty - request.difficulty),
        JSON.stringify(request),
      ).toBeLessThanOrEqual(100);
      expect(seconds).toSatisfy((length) => length >= 30 && length <= 180);
      expect(starsOf(sit(v.parse(dealSchema, deal), () => true).at(-1))).toBe(3);
    }
  });

  test('keeps the first of two twists that do not go together', () => {
    const { deal } = dealPuzzle({ difficulty: 1500, twists: ['path', 'departures'], seed: 1 });
    expect(twistsOf(deal).map(({ id }) => id)).toEqual(['path']);
  });

  test('loses a star for each miss, and ends at the third', () => {
    fc.assert(
      fc.property(deals, fc.subarray([0, 1, 2, 3, 4]), (deal, misses) => {
        const states = sit(deal, (at) => !misses.includes(at));
        expect(starsOf(states.at(-1))).toBe(Math.max(0, 3 - misses.length));
        expect(states.slice(0, -1).map((state) => prospect(state).stars)).not.toContain(0);
      }),
      { numRuns: 40 },
    );
  });

  test('is rated by players who score as the rating expects of them', () => {
    const loads = [5, 5, 6, 6, 6, 7];
    const difficulty = difficultyOf(loads);
    for (const { points, span } of ladder) {
      expect(Math.abs(meanStars(loads, span) / 3 - expectedScore(points, difficulty))).toBeLessThan(
        0.06,
      );
    }
  });
});

describe('stars', () => {
  const anyDeal = fc.oneof(
    deals,
    fc.integer({ min: 1, max: 30 }).map((number) => line.deal(number, 1)),
    fc.nat(6).map((weekday) => stop(weekday, 1)),
    fc.constantFrom(...modes).map((mode) => dealer.deal({ mode }, 1)),
  );

  test('in reach only fall, and end as the ticket’s', () => {
    fc.assert(
      fc.property(anyDeal, fc.array(fc.nat(9)), (deal, misses) => {
        const states = sit(deal, (at) => at < 12 && !misses.includes(at));
        const stars = [rules.start(deal), ...states].map((state) => prospect(state).stars);
        expect(stars).toEqual(stars.toSorted().reverse());
        expect([stars[0], stars.at(-1)]).toEqual([3, starsOf(states.at(-1))]);
      }),
      { numRuns: 60 },
    );
  });

  test('take just what the advice says', () => {
    fc.assert(
      fc.property(anyDeal, fc.nat(12), (deal, right) => {
        const withRight = (count) => sit(deal, (at) => at < count).at(-1);
        const end = withRight(right);
        const advice = nextStar(endingOf(end));
        expect(advice === null).toBe(starsOf(end) === 3);
        if (!advice) return;
        const needed = Number(/\d+/.exec(advice));
        expect(needed).toBeLessThanOrEqual(questionsIn(deal));
        expect(starsOf(withRight(needed))).toBe(starsOf(end) + 1);
        expect(starsOf(withRight(needed - 1))).toBe(starsOf(end));
      }),
      { numRuns: 60 },
    );
  });
});

describe('a departure board', () => {
  test('has one right answer to each question, which is what it showed last', () => {
    fc.assert(
      fc.property(boards, (state) => {
        const seen = beatsOf(state)
          .flatMap((beat) => rowsOf(state, state.board, beat))
          .filter(({ place }) => place);
        expect(new Set(seen.map(({ digits }) => digits)).size).toBe(seen.length);
        const last = new Map(seen.map(({ place, digits }) => [place, digits]));
        expect(last.size).toBe(6);
        const asked = play(state, 'hide');
        const typed = rowsOf(asked, asked.board, null)
          .slice(0, 3)
          .map(({ place, digits }) =>
            place
              ? last.get(place)
              : asked.board.keys.findIndex((key) => last.get(key) === digits) + 1,
          );
        expect(play(asked, ...[...typed.join('')].map(Number), 'submit').answers).toEqual([
          true,
          true,
          true,
        ]);
      }),
    );
  });

  test('reads out its task and every train, and gives no answer away afterwards', () => {
    fc.assert(
      fc.property(boards, (state) => {
        const heard = spoken(state, beatsOf(state)[0]);
        expect(heard).toContain(task(state.deal));
        for (const { place, digits } of state.board.trains) {
          expect(heard.replaceAll(':', '')).toContain(`${nameOf(place)}, ${digits}.`);
        }
        expect(spoken(state, null)).toBe(task(state.deal));
        for (const hidden of [state, play(state, 'hide')]) {
          expect(
            rowsOf(hidden, hidden.board, null).filter(({ place, digits }) => place && digits),
          ).toEqual([]);
        }
      }),
      { numRuns: 40 },
    );
  });

  test('lists real times in order, and a change only delays one', () => {
    fc.assert(
      fc.property(seeds, fc.constantFrom('h', 't'), (seed, listing) => {
        const { trains, change } = rules.start(
          fromPuzzleLink(`${seed}-gs-1500-700-${listing}nc-63`),
        ).board;
        const times = trains.map(({ digits }) => digits);
        expect(times).toEqual(times.toSorted());
        expect(change.digits > times[change.train]).toBe(true);
        for (const time of [...times, change.digits])
          expect(time).toMatch(/^(1\d|2[0-3])[0-5][05]$/);
      }),
    );
  });

  test('is another one after an interruption', () => {
    fc.assert(fc.property(boards, (state) => play(state, null).number !== state.number));
  });

  test('never changes, since links rely on it', () => {
    const drawn = ['pnc', 'bp', 'hnc', 'tpc'].map((kind) =>
      drawTurn(fromPuzzleLink(`7-gs-1500-700-${kind}-32_64`), 1, 0),
    );
    expect(hash(JSON.stringify(drawn))).toMatchInlineSnapshot(`1347974058`);
  });
});

describe('a puzzle’s link', () => {
  test('holds it whole, in a short text', () => {
    for (const { deal } of puzzles) {
      expect(toPuzzleLink(deal)).toMatch(/^[\w-]{1,119}[a-z\d]$/);
      expect(fromPuzzleLink(toPuzzleLink(deal))).toEqual(deal);
    }
    expect(toPuzzleLink(dealer.daily(1))).toBeNull();
  });

  test('with a character changed is refused, or can still be won', () => {
    const characters = fc.constantFrom('', ...'0123456789abcehklmnoprstuy-_%');
    fc.assert(
      fc.property(deals, fc.nat(), characters, (deal, at, character) => {
        const text = [...toPuzzleLink(deal)];
        let changed;
        try {
          changed = fromPuzzleLink(text.with(at % text.length, character).join(''));
        } catch (error) {
          return error instanceof Refusal;
        }
        return starsOf(sit(changed, () => true).at(-1)) === 3;
      }),
      { numRuns: 200 },
    );
  });

  const manyNumbers = t('recall.link.manyNumbers', { numbers: 6, digits: 24 });
  const manyTrains = t('recall.link.manyTrains', { boards: 6, trains: 6, questions: 12 });
  test.each([
    ['7-gs-1000-700-a3_a3', t('recall.link.unsound')],
    ['7-gs-1000-700-a3_a3_y3', t('recall.link.unsound')],
    ['7-kr-1500-700-pn-32_32', t('recall.link.unsound')],
    ['7-gs-1000-100-a3_a3_a3', t('recall.link.quick')],
    ['7-gs-1500-700-pn-34_32', t('recall.link.unshown')],
    ['7-gs-1000-700-a3_a3_a9a9a9', manyNumbers],
    ['7-gs-1000-700-a3_a3_a3_a3_a3_a3_a3', manyNumbers],
    ['7-gs-1500-700-pn-72_32', manyTrains],
    ['7-gs-1500-700-pn-66_66_66', manyTrains],
    ['7'.repeat(201), t('link.long')],
  ])('%s is refused with its cause', async (text, cause) => {
    expect(await refusalOf(() => fromPuzzleLink(text))).toBe(cause);
  });
});
