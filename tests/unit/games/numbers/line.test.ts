import { describe, expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { numbers } from '../../../../src/games/numbers/index.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import {
  generate,
  limitMatters,
  withoutEachTwist,
} from '../../../../src/games/numbers/puzzles/generate.ts';
import line from '../../../../src/games/numbers/puzzles/line.ts';
import { plans } from '../../../../src/games/numbers/puzzles/plan.ts';
import { puzzleDeal } from '../../../../src/games/numbers/puzzles/puzzle-deal.ts';
import { exactSearch, MAX_POSITIONS } from '../../../../src/games/numbers/solver/exact.ts';
import {
  careless,
  firstPair,
  patient,
  survey,
} from '../../../../src/games/numbers/solver/players.ts';
import { stations } from '../../../support/numbers-stations.ts';
import { after } from './support.ts';

const deals = await Promise.all(stations.map((_, index) => line.deal(index + 1)));
const zones = numbers.line.zones.map((_, zone) => deals.slice(zone * 10, zone * 10 + 10));
const surveys = new Map(deals.map((deal) => [deal, survey(deal, careless)]));
const stars = (state) => starsOf(numbers, { ...rules.outcome(state), variant: state.deal.level });

test('the 60 stations never change', () => {
  expect(deals).toHaveLength(60);
  expect(hash(JSON.stringify(stations))).toMatchInlineSnapshot(`3870731903`);
});

test('the script writes the same stations again', () => {
  for (const number of [1, 9, 11, 12, 34, 41, 51]) {
    const { lesson, ...plan } = plans[number - 1];
    const puzzle = plan.cells ? plan : generate(plan, number);
    expect(puzzleDeal(puzzle, lesson)).toEqual(stations[number - 1]);
  }
});

test("each station's solution earns three stars, two after an Undo, and one after a Hint", () => {
  for (const deal of deals) {
    const first = rules.start(deal);
    expect(stars(after(first, ...deal.line))).toBe(3);
    expect(stars(after(first, deal.line[0], 'undo', ...deal.line))).toBe(2);
    expect(stars(after(first, 'hint', ...deal.line))).toBe(1);
  }
});

test('a search from any position of a station can try them all, so its hints are exact', () => {
  for (const { positions } of surveys.values())
    expect(positions).toBeLessThanOrEqual(MAX_POSITIONS);
});

test('each zone opens with a lesson that has a move to point at', () => {
  for (const [first] of zones) expect(first.lesson && first.guided).toBeGreaterThan(0);
  const taught = zones[0].flatMap(({ lesson }) => lesson ?? []);
  expect(taught).toEqual(['equal', 'ten', 'column', 'wrap', 'gaps', 'row', 'generate']);
  for (const deal of zones[0].filter(({ lesson }) => lesson)) {
    expect(surveys.get(deal).chance).toBe(1);
  }
});

test('each zone has its idea', () => {
  const ideasOf = ({ generates, diagonals, gems }) =>
    [generates && 'generate', diagonals && 'diagonals', gems && 'gems'].filter(Boolean);
  for (const [zone, ideas] of [[], ['generate'], ['diagonals'], ['gems']].entries()) {
    for (const deal of zones[zone + 1]) expect(ideasOf(deal)).toEqual(ideas);
  }
  for (const deal of zones[5]) expect(ideasOf(deal).length).toBeGreaterThan(1);
});

describe('past the first zone', () => {
  const later = deals.slice(10);

  test('taking the first pair in sight never wins', () => {
    for (const deal of later) expect(survey(deal, firstPair).chance).toBe(0);
  });

  test('no station can be won without its twists, by Generating at once, or in fewer pairs', () => {
    for (const deal of later) {
      for (const other of withoutEachTwist(deal)) expect(exactSearch(other)).toBe('lost');
      expect(limitMatters(deal)).toBe(true);
    }
  });

  test('half of One more needs its Generate while pairs still stand', () => {
    expect(zones[2].filter((deal) => survey(deal, patient).chance === 0).length).toBeGreaterThan(4);
  });

  test('each station is harder for careless play than the last, but for the first of a zone', () => {
    for (const [index, deal] of later.entries()) {
      if (index === 0) continue;
      const eases = surveys.get(deal).chance > surveys.get(later[index - 1]).chance;
      expect(eases, `station ${index + 11}`).toBe(index % 10 === 0);
    }
  });
});
