import { describe, expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { pairs } from '../../../../src/games/pairs/index.ts';
import { dealer } from '../../../../src/games/pairs/model/dealer.ts';
import { freeMarks } from '../../../../src/games/pairs/model/stars.ts';
import { headline, nextStar } from '../../../../src/games/pairs/screens/ticket.ts';
import { marksFor } from '../../../../src/games/pairs/solver/simulation.ts';
import { computer, endingOf, play, run, solo, two } from './support.ts';

/** Clears a board whose marks are 3 and 1, with so many slips. */
const cleared = (slips) =>
  endingOf(
    play(
      { ...solo, marks: [3, 1] },
      ...Array(slips + 1)
        .fill([0, 2])
        .flat(),
      ...run(0, 16),
    ),
  );

describe('stars', () => {
  test.each([
    [0, 3, null, 'Perfect memory!'],
    [1, 3, null, 'Board cleared!'],
    [2, 2, 'One slip fewer earns the third star.', 'Board cleared!'],
    [3, 2, '2 fewer slips earn the third star.', 'Board cleared!'],
    [4, 1, 'One slip fewer earns the second star.', 'Board cleared!'],
  ])('%i slips earn %i', (slips, ...expected) => {
    const ending = cleared(slips);
    expect([starsOf(pairs, ending), nextStar(ending), headline(ending)]).toEqual(expected);
  });

  test('bad luck costs none', () => {
    const unlucky = play(solo, 0, 2, 4, 6, 8, 10, 12, 14, ...run(0, 16));
    expect(starsOf(pairs, endingOf(unlucky))).toBe(3);
  });

  test('against the computer they need the win, however few the slips', () => {
    const itsTurn = run(0, 16).map((tile) => ({ type: 'computer', tile }));
    const lost = endingOf(play(computer, 0, 2, 'hide', ...itsTurn));
    expect([starsOf(pairs, lost), headline(lost), nextStar(lost)]).toEqual([
      0,
      'Computer wins',
      'A win earns the first star.',
    ]);
    const won = endingOf(play(computer, ...run(0, 16)));
    expect([starsOf(pairs, won), headline(won)]).toEqual([3, 'Congratulations, Ann!']);
  });

  test('two people earn none, and are promised none', () => {
    const ending = endingOf(play(two, ...run(0, 16)));
    expect([starsOf(pairs, ending), nextStar(ending)]).toEqual([null, null]);
  });

  test('a win of release 1, which counted no slips, has no stars and is not called perfect', () => {
    const facts = { turns: 9, pairs: 8, against: 0, conceded: 0 };
    const old = { variant: '4', verdict: 'won', facts, assisted: false };
    expect([starsOf(pairs, old), nextStar(old), headline(old)]).toEqual([
      null,
      null,
      'Board cleared!',
    ]);
    expect(starsOf(pairs, { ...old, facts: { ...facts, slips: 0 } })).toBe(3);
  });

  test('the loss with more pairs, and then fewer turns, got further', () => {
    const reach = (...moves) => pairs.modeOf('4').reach(endingOf(play(solo, ...moves, 'concede')));
    expect([reach(0, 1, 2, 3), reach(0, 1), reach(0, 2, 0, 1)]).toEqual([
      [-2, 2],
      [-1, 1],
      [-1, 2],
    ]);
  });

  test.each(['solo', 'computer'])(
    'the marks of %s 4×4 are those that the simulation gives',
    (mode) => {
      expect(marksFor((seed) => dealer.deal({ mode, side: '4' }, seed))).toEqual(
        freeMarks[mode][4],
      );
    },
  );
});
