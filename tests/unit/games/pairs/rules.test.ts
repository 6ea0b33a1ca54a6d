import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance } from '../../../../src/engine/replay.ts';
import { faceName, spoken, status } from '../../../../src/games/pairs/board/words.ts';
import { pairs } from '../../../../src/games/pairs/index.ts';
import { conceder, rules } from '../../../../src/games/pairs/model/rules.ts';
import { headline } from '../../../../src/games/pairs/screens/ticket.ts';
import { computer, endingOf, pick, play, run, solo, tiles, two, versus } from './support.ts';

const positions = fc
  .tuple(
    fc.constantFrom(solo, two, computer),
    fc.array(
      fc.oneof(
        {
          weight: 12,
          arbitrary: fc.record({ type: fc.constantFrom('pick', 'computer'), tile: fc.nat(17) }),
        },
        fc.constantFrom({ type: 'hide' }, null),
      ),
      { maxLength: 600, size: 'max' },
    ),
  )
  .map(([deal, actions]) =>
    actions.reduce((state, action) => advance(rules, state, action) ?? state, rules.start(deal)),
  );

describe('a turn', () => {
  test('a match scores 1, clears both tiles and keeps the turn', () => {
    const state = play(two, 0, 1);
    expect(state).toMatchObject({ piles: [[0], []], seat: 0, up: [] });
    expect(state.cleared.slice(0, 3)).toEqual([true, true, false]);
  });

  test('any two equal faces match', () => {
    expect(play({ ...two, tiles: tiles.with(14, 0).with(15, 0) }, 1, 15).piles).toEqual([[0], []]);
  });

  test('a mismatch stays up, then is hidden and passes the turn', () => {
    expect(play(two, 0, 2)).toMatchObject({ up: [0, 2], seat: 0 });
    expect(play(two, 0, 2, 'hide')).toMatchObject({ up: [], seat: 1, piles: [[], []] });
  });

  test('a tap during a mismatch hides it and spends nobody’s pick', () => {
    expect(play(two, 0, 2, 5)).toEqual(play(two, 0, 2, 'hide'));
    expect(play(computer, 0, 2, 5)).toEqual(play(computer, 0, 2, 'hide'));
  });

  test('in Solo that tap also turns the tile, even one of the two', () => {
    expect(play(solo, 0, 2, 5).up).toEqual([5]);
    expect(play(solo, 0, 2, 2).up).toEqual([2]);
  });

  test('a second tap on the same tile does nothing, and a lone tile cannot be hidden', () => {
    expect(rules.step(play(two, 0), pick(0))).toBeNull();
    expect(rules.step(play(two, 0), { type: 'hide' })).toBeNull();
  });

  test('the computer cannot move on a person’s turn', () => {
    const move = { type: 'computer', tile: 4 };
    expect(rules.step(play(computer), move)).toBeNull();
    expect(rules.step(play(two, 0, 2, 'hide'), move)).toBeNull();
    expect(rules.step(play(computer, 0, 2, 'hide'), move).up).toEqual([4]);
  });

  test('an interruption gives no extra pick and no second look', () => {
    expect(play(two, 0, null)).toEqual(play(two, 0));
    expect(play(two, 0, 2, null, null)).toEqual(play(two, 0, 2, 'hide'));
  });
});

describe('in any position', () => {
  test('no action on an inactive tile changes the state', () => {
    fc.assert(
      fc.property(positions, (state) => {
        const computersTurn = state.deal === computer && state.seat === 1;
        const conceded = rules.step(state, { type: 'concede' }) ?? state;
        for (const tile of run(0, 18)) {
          const gone = tile > 15 || state.cleared[tile];
          if (gone || computersTurn) expect(rules.step(state, pick(tile))).toBeNull();
          if (gone) expect(rules.step(state, { type: 'computer', tile })).toBeNull();
          expect(rules.step(conceded, pick(tile))).toBeNull();
        }
      }),
    );
  });

  test('at most two tiles are up, and the scores count the cleared pairs', () => {
    fc.assert(
      fc.property(positions, ({ up, piles, cleared }) => {
        expect(up.length).toBeLessThan(3);
        expect(cleared.filter(Boolean)).toHaveLength(2 * piles.flat().length);
      }),
    );
  });
});

describe('the end', () => {
  test('more pairs wins, and the winner is congratulated by name', () => {
    const state = play(two, 0, 1, 2, 4, 'hide', ...run(2, 16));
    expect(rules.outcome(state)).toMatchObject({ verdict: 'lost', players: ['Ann', 'Bob'] });
    expect(headline(endingOf(state))).toBe('Congratulations, Bob!');
    expect(pairs.describe(endingOf(state))).toBe('Bob 7, Ann 1');
  });

  test('equal scores tie', () => {
    const state = play(two, ...run(0, 8), 8, 10, 'hide', ...run(8, 16));
    expect([rules.outcome(state).verdict, headline(endingOf(state))]).toEqual([
      'tied',
      'It’s a tie!',
    ]);
  });

  test('the player whose turn it is concedes, and loses whatever the score', () => {
    expect(rules.outcome(play(two, ...run(0, 12), 'concede')).verdict).toBe('lost');
    expect(rules.outcome(play(two, 0, 2, 'hide', 0, 1, 'concede')).verdict).toBe('won');
  });

  test('during a mismatch the next player would concede, though a log that says otherwise stands', () => {
    expect(conceder(play(two, 0, 2))).toBe(1);
    expect(play(two, 0, 2, 'concede').conceded).toBe(0);
  });

  test('the score of a concession names the winner first', () => {
    expect(pairs.describe(endingOf(play(two, 0, 1, 'concede')))).toBe('Bob 0, Ann 1, conceded');
  });

  test('against the computer it is the person who concedes, on either turn', () => {
    for (const moves of [
      [0, 1],
      [0, 2, 'hide'],
    ]) {
      const ending = endingOf(play(computer, ...moves, 'concede'));
      expect([ending.verdict, headline(ending)]).toEqual(['lost', 'Game conceded']);
    }
  });

  test('only a cleared solo board ranks, by turns and then time', () => {
    const rank = (state) => pairs.modeOf(state.deal.variant).rank(rules.outcome(state), 5000);
    expect(rank(play(solo, 0, 2, ...run(0, 16)))).toEqual([9, 5000]);
    expect(rank(play(solo, 0, 1, 'concede'))).toBeNull();
    expect(rank(play(two, ...run(0, 16)))).toBeNull();
  });
});

describe('memory slips', () => {
  test.each([
    ['two new tiles', [0, 2, 4, 6], 0],
    ['a second tile whose twin had been seen', [0, 2, 4, 1], 0],
    ['a first tile whose twin had been seen', [0, 2, 1, 4], 1],
    ['an old first tile', [0, 2, 0, 4], 1],
    ['an old second tile', [0, 2, 4, 0], 1],
    ['two old tiles', [0, 2, 0, 2], 1],
  ])('a miss on %s', (_, moves, slips) => {
    expect(play(solo, ...moves).slips).toEqual([slips, 0]);
  });

  test('in a match, a slip belongs to whoever missed a twin that either side had shown', () => {
    expect(play(two, 0, 2, 'hide', 1, 4).slips).toEqual([0, 1]);
  });

  test('in a match, holding back with an old tile is no slip', () => {
    expect(play(two, 0, 2, 'hide', 4, 0).slips).toEqual([0, 0]);
  });
});

describe('words', () => {
  test('a slip is explained to someone who is playing for stars', () => {
    expect(status(play(solo, 0, 2))).toBe('No match.');
    expect(status(play(solo, 0, 2, 1, 4))).toContain('you had seen');
    expect(status(play(solo, 0, 2, 4, 0))).toContain('a known tile');
  });

  test('the status always says who is to play', () => {
    const after = (...moves) => status(play(two, ...moves));
    expect(after()).toBe('Ann’s turn.');
    expect(after(0, 1)).toBe('A match! Still Ann’s turn.');
    expect(after(0, 2)).toBe('No match. Bob is next.');
    expect(after(0, 2, 'hide')).toBe('Bob’s turn.');
  });

  test('a right-to-left name is isolated', () => {
    expect(status(play(versus('two', ['שרה', 'Bob'])))).toBe('\u2068שרה\u2069’s turn.');
  });

  test('a pair is read out with its places and the score', () => {
    expect(spoken(play(two, 4, 5), [], faceName)).toBe(
      'Row 2, column 1: maroon 3. Row 2, column 2: maroon 3. Ann 1, Bob 0. 7 pairs left.',
    );
  });
});
