import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stationCount } from '../../../../src/engine/contract/entry.ts';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { read } from '../../../../src/engine/parse.ts';
import { advance } from '../../../../src/engine/replay.ts';
import { badges } from '../../../../src/games/pairs/board/art/badges.ts';
import { pictures } from '../../../../src/games/pairs/board/art/travel.ts';
import { adviceFor } from '../../../../src/games/pairs/board/lessons.ts';
import { upcoming } from '../../../../src/games/pairs/solver/turns.ts';
import { faceName } from '../../../../src/games/pairs/board/words.ts';
import { pairs } from '../../../../src/games/pairs/index.ts';
import { FACES } from '../../../../src/games/pairs/model/faces.ts';
import { rivalIds } from '../../../../src/games/pairs/model/rivals.ts';
import { isOver, rules } from '../../../../src/games/pairs/model/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/pairs/model/schema.ts';
import line from '../../../../src/games/pairs/puzzles/line.ts';
import { plans } from '../../../../src/games/pairs/puzzles/plan.ts';
import stations from '../../../../src/games/pairs/puzzles/stations.json';
import { headline } from '../../../../src/games/pairs/screens/ticket.ts';
import { memories, simulate } from '../../../../src/games/pairs/solver/simulation.ts';
import { starShares } from '../../../support/pairs.ts';
import { endingOf, pick, play, run } from './support.ts';

const numbers = run(1, 31);
const stored = (value) => JSON.parse(JSON.stringify(value));

describe('the stations', () => {
  test('are those of the plan, and never change', () => {
    expect(stations).toHaveLength(stationCount(pairs.line));
    expect(stations).toMatchObject(plans);
    const deals = numbers.map((number) => line.deal(number, number));
    expect(hash(JSON.stringify(deals))).toMatchInlineSnapshot(`3265871976`);
  });

  test('each deal other tiles on each try, with no face in two matches', () => {
    for (const number of numbers) {
      const { tiles, matchSize } = line.deal(number, 1);
      expect(tiles).not.toEqual(line.deal(number, 2).tiles);
      const faces = tiles.filter((face) => face !== null);
      expect(new Set(faces).size).toBe(faces.length / matchSize);
    }
  });

  test.each(numbers)('%i is stored whole, and its log replays to the same end', (number) => {
    const property = fc.property(fc.nat(), (seed) => {
      const deal = line.deal(number, seed);
      const { state, actions } = simulate(deal, memories.medium);
      const log = stored(actions).map((action) => read(actionSchema, action));
      expect(play(read(dealSchema, stored(deal)), ...log)).toEqual(state);
    });
    fc.assert(property, { numRuns: 5 });
  });

  test('in any position, the piles account for the cleared tiles and a turn holds at most a match', () => {
    const action = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.record({ type: fc.constantFrom('pick', 'computer'), tile: fc.nat(35) }),
      },
      {
        weight: 3,
        arbitrary: fc.constantFrom(null, ...['hide', 'look', 'peek'].map((type) => ({ type }))),
      },
    );
    const actions = fc.array(action, { maxLength: 1500, size: 'max' });
    fc.assert(
      fc.property(fc.constantFrom(...numbers), fc.nat(), actions, (number, seed, actions) => {
        const deal = line.deal(number, seed);
        const state = actions.reduce(
          (state, one) => advance(rules, state, one) ?? state,
          play(deal),
        );
        const gone = deal.tiles.filter((face, tile) => face !== null && state.cleared[tile]);
        const taken = state.piles.flat().flatMap((face) => Array(deal.matchSize).fill(face));
        expect(gone.toSorted()).toEqual(taken.toSorted());
        expect(state.up.length).toBeLessThanOrEqual(deal.matchSize);
        expect(rules.interrupt(rules.interrupt(state))).toEqual(rules.interrupt(state));
      }),
      { numRuns: 60 },
    );
  });
});

describe('simulated players', () => {
  // Seeds that the marks were not made from.
  const FRESH = 1000;

  test.each(numbers)(
    'with the large memory earn three stars at %i in one try of five or more',
    (number) => {
      expect(starShares(number, memories.large, 40, FRESH)[2]).toBeGreaterThanOrEqual(0.2);
    },
  );

  test('with the small memory pass the first zone, and seldom get three stars at its end', () => {
    for (const number of run(1, 11))
      expect(starShares(number, memories.small, 10, FRESH)[0]).toBe(1);
    expect(starShares(10, memories.small, 40, FRESH)[2]).toBeLessThan(0.1);
  });

  test('who do nothing earn nothing', () => {
    for (const number of numbers) {
      const deal = line.deal(number, 1);
      expect(upcoming(play(deal))).toBeNull();
      expect(starsOf(pairs, endingOf(play(deal, 'concede')))).toBe(0);
    }
  });
});

describe('the rivals', () => {
  test('are ten, met in order, each with a badge', () => {
    expect(run(11, 21).map((number) => line.deal(number, 1).match.opponent)).toEqual(rivalIds);
    expect(Object.keys(badges).toSorted()).toEqual(rivalIds.toSorted());
  });

  test.each([...run(11, 21), 28])(
    'at %i choose the same whatever lies under the unseen tiles',
    (number) => {
      let picks = 0;
      for (const seed of run(0, 5)) {
        const deal = line.deal(number, seed);
        let state = play(deal);
        for (const action of simulate(deal, memories.small).actions) {
          if (action.type === 'computer') {
            const revealed = [...state.seen, ...state.up];
            const tiles = deal.tiles.map((face, tile) => (revealed.includes(tile) ? face : 0));
            expect(upcoming({ ...state, deal: { ...deal, tiles } }).action).toEqual(action);
            picks++;
          }
          state = rules.step(state, action);
        }
      }
      expect(picks).toBeGreaterThan(10);
    },
  );

  test('are named on the ticket from the facts, and are not tallied', () => {
    const ending = endingOf(simulate(line.deal(11, 1), 99).state);
    expect(headline(ending)).toBe('You beat Goldie!');
    expect(ending.players).toBeUndefined();
  });
});

test.each([1, 21])('at station %i the pointer leads to a match, with no slip', (number) => {
  let state = play(line.deal(number, 1));
  expect(adviceFor(state).at).toBe('look');
  while (state.look) state = rules.step(state, { type: 'look' });
  while (!isOver(state) && adviceFor(state).at !== undefined)
    state = rules.step(state, pick(adviceFor(state).at));
  expect([state.turns, state.piles[0].length]).toEqual([1, 1]);
});

test('a lesson goes once it is no longer true', () => {
  const lastOf = (number) => {
    const deal = line.deal(number, 1);
    return play(deal, ...simulate(deal, Infinity).actions.slice(0, -1));
  };
  // Every tile but the last has been seen, and the corners that Pinch watches have gone.
  expect(adviceFor(lastOf(4))).toBeNull();
  const crab = play(line.deal(12, 1));
  const cleared = crab.cleared.map((gone, tile) => gone || [0, 4, 15, 19].includes(tile));
  expect(adviceFor(crab).says).toBe('pairs.crab.habit');
  expect(adviceFor({ ...crab, cleared })).toBeNull();
  expect(adviceFor(lastOf(1)).says).toBe('pairs.lesson.rest');
  expect(adviceFor({ ...lastOf(1), run: 0 })).toBeNull();
});

test('the travel deck has a picture and a name of its own for every face', () => {
  const names = run(0, FACES).map((face) => faceName(face, 'travel'));
  expect(new Set(names).size).toBe(FACES);
  expect(new Set(pictures.map(({ layers }) => JSON.stringify(layers))).size).toBe(FACES);
});
