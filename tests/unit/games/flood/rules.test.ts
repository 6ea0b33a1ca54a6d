import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../../src/engine/replay.ts';
import { soundOf } from '../../../../src/games/flood/board/sound.ts';
import { boardSentences, spokenOf, statusOf } from '../../../../src/games/flood/board/words.ts';
import { flood } from '../../../../src/games/flood/index.ts';
import { COLOURS, gains, paint, regionOf } from '../../../../src/games/flood/model/board.ts';
import { boardProblem } from '../../../../src/games/flood/model/link.ts';
import { boardNow, rules } from '../../../../src/games/flood/model/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/flood/model/schema.ts';
import { costsText } from '../../../../src/games/flood/screens/review/words.ts';
import { headline, nextStar } from '../../../../src/games/flood/screens/ticket.ts';
import { dealOf } from '../../../../src/games/flood/solver/dealer.ts';
import { t } from '../../../support/messages.ts';
import { boards } from './support.ts';

/** Five stripes: the best is 1, 2, 3, 4, and par is five moves. */
const stripes = dealOf('0000011111222223333344444');
const undo = { type: 'undo' };
const hint = (undos, colour) => ({ type: 'hint', undos, colour });
const choose = (colour) => ({ type: 'paint', colour });

/** The state after these actions, where a number stands for choosing that colour. */
const after = (...actions) =>
  replay(
    rules,
    stripes,
    actions.map((action) => ({ action: typeof action === 'number' ? choose(action) : action })),
  );

const endingOf = (state) => ({ ...rules.outcome(state), variant: '5' });

describe('the board', () => {
  test('a region joins along edges, not at corners or around the sides', () => {
    expect([...regionOf('0010' + '0101' + '1001' + '1111')].sort()).toEqual([0, 1, 4]);
    expect([...regionOf('0110' + '0111' + '1111' + '1111')].sort()).toEqual([0, 4]);
  });

  test('a move repaints the region and nothing else', () => {
    expect(paint('0010' + '0101' + '1001' + '1111', 5)).toBe('5510' + '5101' + '1001' + '1111');
  });

  test('a colour’s gain is what the region grows by', () => {
    fc.assert(
      fc.property(boards(4, 8), (board) => {
        for (const colour of COLOURS) {
          const grown = new Set([...regionOf(board), ...gains(board)[colour]]);
          expect(grown).toEqual(regionOf(paint(board, colour)));
        }
      }),
    );
  });

  test.each([
    ['0014514352140126', /digits 0 to 5.*“6”/],
    ['001451435214012🙂', /digits 0 to 5.*“🙂”/],
    ['001451435214012', /square.*15 cells/],
    ['', /square.*0 cells/],
    ['012345012', /side 4 to 14/],
    ['01'.repeat(128), /side 4 to 14/],
    ['2'.repeat(16), /already one colour/],
  ])('bad link text %# is refused with its cause', (text, cause) => {
    expect(t(boardProblem(text))).toMatch(cause);
  });
});

describe('play', () => {
  test('the current colour is inert, and any other costs a move even if it takes nothing', () => {
    expect(rules.step(after(), choose(0))).toBeNull();
    expect(statusOf(after(5))).toBe('Plum took nothing. 4 moves left.');
  });

  test('matching the optimum is perfect', () => {
    const state = after(1, 2, 3, 4);
    const facts = { moves: 4, best: 4, left: 0 };
    expect(rules.outcome(state)).toEqual({ verdict: 'won', facts, assisted: false });
    expect(headline(endingOf(state))).toMatch(/^Perfect/);
  });

  test('one colour on the last move wins', () => {
    const state = after(5, 1, 2, 3, 4);
    expect(rules.outcome(state).verdict).toBe('won');
    expect(headline(endingOf(state))).toBe('Flooded in 5!');
  });

  test('reaching par without one colour loses at once, and for good', () => {
    expect(rules.outcome(after(5, 0, 1, 2))).toBeNull();
    const state = after(5, 0, 1, 2, 3);
    expect(rules.outcome(state)).toMatchObject({ verdict: 'lost', facts: { moves: 5, left: 5 } });
    for (const action of [undo, choose(4), hint(0, 4)])
      expect(rules.step(state, action)).toBeNull();
  });

  test('undo goes back as far as the start, which still counts as having moved', () => {
    const state = after(1, 2, undo, undo);
    expect(boardNow(state)).toBe(stripes.board);
    expect(rules.step(state, undo)).toBeNull();
    expect([after(), state].map(rules.hasMoved)).toEqual([false, true]);
  });

  test('a hint or an undo makes the result assisted', () => {
    expect(rules.outcome(after(hint(0, 1), 1, 2, 3, 4)).assisted).toBe(true);
    expect(rules.outcome(after(5, undo, 1, 2, 3, 4)).assisted).toBe(true);
  });

  test('a hint counts down its undos, shows its move, and goes with the next move', () => {
    const lost = [5, 0, 5, hint(2, 1)];
    expect(statusOf(after(...lost))).toBe('Par is out of reach. Undo 2 moves to mend that.');
    expect(statusOf(after(...lost, undo))).toMatch(/Undo 1 move to/);
    expect(statusOf(after(...lost, undo, undo))).toBe('Hint: play Yellow.');
    expect(after(...lost, undo, undo, 1).hint).toBeNull();
    expect(after(...lost, undo, undo, undo).hint).toBeNull();
  });

  test('a hint cannot repeat, reach before the start, or name the current colour', () => {
    expect(rules.step(after(hint(0, 1)), hint(0, 1))).toBeNull();
    expect(rules.step(after(1), hint(2, 1))).toBeNull();
    expect(rules.step(after(1), hint(1, 0))).toBeNull();
  });
});

describe('words', () => {
  test('a listener hears what is held, and what each colour would take', () => {
    expect(boardSentences('0011' + '2011' + '2333' + '1333').join(' ')).toBe(
      'You hold 3 of 16 cells, in Pink. Yellow takes 4 of 5. Green takes 2 of 2. Sky takes 6 of 6.',
    );
  });

  test('the account of a move is only spoken, and the last move is announced', () => {
    expect(statusOf(after(1))).toBe('');
    expect(spokenOf(after(1))[0]).toBe('Yellow took 5 cells. 4 moves left.');
    expect(statusOf(after(5, 1, 2, 3))).toBe('Last move!');
  });

  test('the sound climbs with a run, is at its best for a wipe-out, and sours for an idle move', () => {
    expect([soundOf(after(1), 0), soundOf(after(1, 2, 3), 2), soundOf(after(1, 5), 1)]).toEqual([
      ['great', -2],
      ['great', 0],
      ['bad'],
    ]);
    const yellowRemains = dealOf('0122' + '2222' + '2222' + '2221');
    expect(soundOf(rules.step(rules.start(yellowRemains), choose(1)), 0)).toEqual(['good', -2]);
  });

  test.each([
    [[null, null], 'Every move was a best move.'],
    [[0, null, 3], 'You lost 2 moves, marked ×.'],
  ])('a review sums up %j', (analysis, text) => {
    expect(costsText(analysis)).toBe(text);
  });
});

describe('results', () => {
  const result = (verdict, moves, best, left = 0) => ({ verdict, facts: { moves, best, left } });

  test('wins rank by moves over the optimum and then by time, and losses do not rank', () => {
    expect(flood.modeOf('12').rank(result('won', 20, 18), 9000)).toEqual([2, 9000]);
    expect(flood.modeOf('12').rank(result('lost', 21, 18, 3), 9000)).toBeNull();
  });

  test('the optimum earns three stars, one move more two, any other win one, and a loss none', () => {
    const results = [18, 19, 20, 22].map((moves) => result('won', moves, 18));
    results.push(result('lost', 22, 18, 1));
    for (const variant of ['14', '5', 'station']) {
      expect(results.map(flood.modeOf(variant).stars)).toEqual([3, 2, 1, 1, 0]);
    }
    expect(results.map(nextStar)).toEqual([
      null,
      'One move fewer earns the third star.',
      'One move fewer earns the second star.',
      '3 moves fewer earn the second star.',
      'Finish within 22 moves to earn a star.',
    ]);
  });

  test('of two losses, the one with fewer cells left got further', () => {
    const losses = [result('lost', 21, 18, 2), result('lost', 21, 18, 9)];
    expect(losses.map(flood.modeOf('12').reach)).toEqual([[2], [9]]);
  });

  test('a result is described whether perfect, won or lost', () => {
    const results = [result('won', 18, 18), result('won', 20, 18), result('lost', 21, 18, 1)];
    expect(results.map(flood.describe)).toEqual([
      '18 moves, perfect',
      '20 moves, 2 over best',
      'Lost with 1 cell left',
    ]);
  });
});

describe('stored data', () => {
  test('the deal of any board passes the schema', () => {
    fc.assert(fc.property(boards(4, 9), (board) => v.is(dealSchema, dealOf(board))));
  });

  test.each([
    { board: '0'.repeat(25), par: 1, solution: [] },
    { board: '01' },
    { par: 3 },
    { colours: 4 },
    { solution: [1, 2, 3, 5] },
    { solution: [1, 2, 3, 4, 5], par: 6 },
    { solution: [1, 2, 3, 6] },
  ])('a deal with %j is refused', (change) => {
    expect(v.is(dealSchema, { ...stripes, ...change })).toBe(false);
  });

  test.each([4, 5, 9, 50])('a par of %i is sound, and is the limit that the rules keep', (par) => {
    const deal = { ...stripes, par };
    expect(v.is(dealSchema, deal)).toBe(true);
    const idle = Array.from({ length: par }, (_, move) => ({ action: choose(move % 2 ? 0 : 5) }));
    expect(rules.outcome(replay(rules, deal, idle.slice(0, -1)))).toBeNull();
    expect(rules.outcome(replay(rules, deal, idle)).verdict).toBe('lost');
  });

  test('an action needs a known type, a real colour and a whole number of undos', () => {
    const accepted = (action) => v.is(actionSchema, action);
    expect([choose(5), undo, hint(3, 0)].every(accepted)).toBe(true);
    expect([choose(6), choose(0.5), hint(-1, 0), { type: 'win' }].filter(accepted)).toEqual([]);
  });
});
