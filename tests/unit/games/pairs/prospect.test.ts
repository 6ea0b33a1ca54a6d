import { describe, expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { pairs } from '../../../../src/games/pairs/index.ts';
import { dealer } from '../../../../src/games/pairs/model/dealer.ts';
import { prospect, slipsToSpare } from '../../../../src/games/pairs/model/prospect.ts';
import { rules } from '../../../../src/games/pairs/model/rules.ts';
import line from '../../../../src/games/pairs/puzzles/line.ts';
import { headline, nextStar } from '../../../../src/games/pairs/screens/ticket.ts';
import { simulate } from '../../../../src/games/pairs/solver/simulation.ts';
import { t } from '../../../support/messages.ts';
import { endingOf, play, run, solo, two } from './support.ts';

const deals = [
  ...run(1, 31).map((number) => line.deal(number, number)),
  ...['solo', 'computer'].map((mode) => dealer.deal({ mode, strength: 'master', side: '4' }, 1)),
  ...['', '-fox'].map((rival) => dealer.fromPuzzleLink(`4-2s-abcdefghcadbgehf-2-1-0-7${rival}`)),
];
const games = deals.flatMap((deal) => [2, 4, 7, 99].map((memory) => simulate(deal, memory)));

test('the stars in reach never rise, and end as the ticket’s', () => {
  for (const { state: end, actions } of games) {
    let state = rules.start(end.deal);
    const inReach = actions.map((action) => prospect((state = rules.step(state, action))).stars);
    expect(inReach).toEqual(inReach.toSorted().reverse());
    expect(inReach.at(-1)).toBe(starsOf(pairs, endingOf(end)));
  }
  expect(prospect(play(solo, 0, 'concede')).stars).toBe(0);
  expect(prospect(play(two))).toBeNull();
});

test('doing what the ticket advises earns the star that it names', () => {
  const given = new Set();
  for (const { state } of games) {
    const ending = endingOf(state);
    const { slips } = ending.facts;
    // Each piece of advice, with the result of following it and the stars that it promises.
    const promises = run(0, Math.max(slips, ending.marks[2]) + 1).flatMap((n) => [
      ['pairs.star.second', { fewer: n }, ending.verdict, slips - n, 2],
      ['pairs.star.third', { fewer: n }, ending.verdict, slips - n, 3],
      ['pairs.star.within', { most: n }, 'won', n, 1],
      ['pairs.star.pass', { most: n }, 'lost', n, 2],
    ]);
    promises.push(
      ['pairs.star.win', {}, 'won', slips, 1],
      ['pairs.star.winThird', {}, 'won', slips, 3],
    );
    const advice = nextStar(ending);
    expect(advice === null).toBe(starsOf(pairs, ending) === 3);
    if (!advice) continue;
    const [key, , verdict, made, stars] = promises.find(
      ([key, values]) => t(key, values) === advice,
    );
    const followed = { ...ending, verdict, facts: { ...ending.facts, slips: made } };
    expect(starsOf(pairs, followed)).toBeGreaterThanOrEqual(stars);
    given.add(key);
  }
  expect([...given]).toHaveLength(6);
});

test('the slips to spare are those of the best star in reach', () => {
  const state = play({ ...solo, marks: [4, 1] }, 0, 2, 0, 2);
  expect([3, 2, 1].map((stars) => slipsToSpare(state, stars))).toEqual([0, 3, null]);
});

describe('against a rival', () => {
  const match = { opponent: 'fox', habit: {}, players: null, starter: 0 };
  const deal = { ...solo, variant: 'station', match, marks: [3, 1] };
  const rivalTakes = (from, to) => run(from, to).map((tile) => ({ type: 'computer', tile }));
  const name = t('pairs.fox.name');

  test('a loss within the three-star mark passes with two stars, and one beyond it fails', () => {
    const lost = endingOf(play(deal, 0, 2, 'hide', ...rivalTakes(0, 16)));
    const withSlips = (slips) => ({ ...lost, facts: { ...lost.facts, slips } });
    expect([1, 2].map(withSlips).map((one) => [starsOf(pairs, one), headline(one)])).toEqual([
      [2, t('pairs.headline.lostPassed', { name })],
      [0, t('match.headline.lost', { name })],
    ]);
  });

  test('a tie passes likewise, and a concession never does', () => {
    const tied = endingOf(play(deal, ...run(0, 8), 8, 10, 'hide', ...rivalTakes(8, 16)));
    expect([starsOf(pairs, tied), headline(tied)]).toEqual([2, t('pairs.headline.tiePassed')]);
    expect(starsOf(pairs, endingOf(play(deal, 0, 'concede')))).toBe(0);
  });

  test('once the win is out of reach, the board counts down to the three-star mark', () => {
    const state = play(deal, 0, 2, 'hide', ...rivalTakes(0, 8));
    expect([prospect(state).stars, slipsToSpare(state, 2)]).toEqual([2, 1]);
  });

  test.each([19, 20])('a perfect memory always passes station %i', (number) => {
    for (const seed of run(0, 30)) {
      const { state } = simulate(line.deal(number, seed), Infinity);
      expect(starsOf(pairs, endingOf(state))).toBeGreaterThanOrEqual(2);
    }
  });
});
