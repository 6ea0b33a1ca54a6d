import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { reachOf } from '../../../../src/engine/reach.ts';
import { lessonOf } from '../../../../src/games/numbers/board/lessons.ts';
import { numbers } from '../../../../src/games/numbers/index.ts';
import { scoredDeal } from '../../../../src/games/numbers/model/deal.ts';
import { levels, MARKS } from '../../../../src/games/numbers/model/levels.ts';
import { prospect, prospectAfter } from '../../../../src/games/numbers/model/prospect.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { nextStar } from '../../../../src/games/numbers/screens/ticket.ts';
import { t } from '../../../support/messages.ts';
import { stations } from '../../../support/numbers-stations.ts';
import { after, blunders, choices, undoing, wander } from './support.ts';

const station = stations[10];
const express = { ...station, level: 'express' };
const deadEnd = blunders(station);
const failedTry = undoing(deadEnd);

const endingOf = (state) => ({ ...rules.outcome(state), variant: state.deal.level });
const play = (deal, ...moves) => after(rules.start(deal), ...moves);
const earned = (state) => starsOf(numbers, endingOf(state));
const reach = (state, change = {}) => reachOf({ ...prospect(state), ...change }, false).stars;

test('the stars in reach at the end of any round are those of its ticket', () => {
  const seen = new Set();
  const deals = fc.constantFrom(scoredDeal('beginner', '195537'), station, express);
  fc.assert(
    fc.property(deals, choices, (deal, picks) => {
      const last = wander(rules.start(deal), picks).at(-1);
      const end = after(last, 'resign') ?? last;
      if (!rules.outcome(end)) return;
      seen.add(earned(end));
      expect(reach(end)).toBe(earned(end));
    }),
    { numRuns: 300, seed: 1 },
  );
  expect([...seen].sort()).toEqual([0, 1, 2, 3]);
});

test('each tool takes the stars that its price says', () => {
  const deals = fc.constantFrom(scoredDeal('beginner', '19'.repeat(18) + '2837'), station, express);
  fc.assert(
    fc.property(deals, choices, (deal, picks) => {
      const state = wander(rules.start(deal), picks.slice(0, 12)).at(-1);
      for (const tool of ['generate', 'hint', 'undo', 'fifth', 'shuffle', 'rewind']) {
        const next = after(state, tool);
        if (next) expect(reach(state, prospectAfter(state, tool))).toBe(reach(next));
      }
    }),
    { numRuns: 60, seed: 1 },
  );
});

describe('doing what the ticket says earns the next star', () => {
  test.each(levels)('at %s', (level) => {
    function winWith(generates) {
      let state = play(scoredDeal(level, '55'), ...Array(generates).fill('generate'));
      while (!rules.outcome(state))
        state = after(state, blunders({ ...state.position, generates: 0, pairs: 1 })[0]);
      return state;
    }
    const [, two, three] = MARKS[level];
    expect(nextStar(endingOf(winWith(two + 1)))).toBe(t('numbers.next.second', { most: two }));
    expect(earned(winWith(two))).toBe(2);
    expect(nextStar(endingOf(winWith(two)))).toBe(t('numbers.next.third', { most: three }));
    expect(earned(winWith(three))).toBe(3);
  });

  test.each([
    [station, ['hint'], 'numbers.next.noHint', [...failedTry, ...failedTry], 2],
    [station, failedTry, 'numbers.next.noUndo', [], 3],
    [express, ['hint'], 'numbers.next.secondTry', failedTry, 2],
    [express, [...failedTry, ...failedTry], 'numbers.next.secondTry', failedTry, 2],
    [express, failedTry, 'numbers.next.noUndo', [], 3],
  ])('in a puzzle, case %#', (deal, before, advice, asAdvised, stars) => {
    const first = play(deal, ...before, ...deal.line);
    expect([earned(first), nextStar(endingOf(first))]).toEqual([stars - 1, t(advice)]);
    expect(earned(play(deal, ...asAdvised, ...deal.line))).toBe(stars);
  });
});

describe('in Express', () => {
  test('the third try has no help, and its dead end loses', () => {
    const third = play(express, ...failedTry, ...failedTry, deadEnd[0]);
    expect([after(third, 'undo'), after(third, 'hint')]).toEqual([null, null]);
    expect(rules.outcome(after(third, ...deadEnd.slice(1))).verdict).toBe('lost');
  });

  test('the Undos that a Hint asks for come with it', () => {
    const hinted = play(express, ...deadEnd, 'hint');
    expect(earned(after(hinted, ...deadEnd.map(() => 'undo'), ...express.line))).toBe(1);
  });
});

test('a lesson about Generate goes with the Generate, and comes back with its Undo', () => {
  const moves = [[], ['generate'], ['generate', 'undo']];
  expect(moves.map((made) => lessonOf(play(stations[20], ...made)))).toEqual([
    'numbers.lesson.once',
    null,
    'numbers.lesson.once',
  ]);
});
