import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../src/engine/random.ts';
import { advance } from '../../../../src/engine/replay.ts';
import { onShow } from '../../../../src/games/pairs/model/glimpse.ts';
import { rules } from '../../../../src/games/pairs/model/rules.ts';
import { chooseTile } from '../../../../src/games/pairs/solver/computer.ts';
import { pick, play, run, solo } from './support.ts';

describe('a shape', () => {
  const shaped = { ...solo, columns: 3, tiles: [0, null, 0, 1, null, 1] };

  test('has holes that cannot be picked, and need not be cleared', () => {
    expect(rules.step(play(shaped), pick(1))).toBeNull();
    expect(rules.outcome(play(shaped, 0, 2, 3, 5)).verdict).toBe('won');
  });
});

describe('a glimpse', () => {
  const glimpse = { tiles: [0, 1, 2], beats: 6 };
  const deal = { ...solo, glimpse };
  const whole = Array(7).fill('look');

  test('comes before any pick, and costs the try only once it has begun', () => {
    expect(rules.step(play(deal), pick(0))).toBeNull();
    expect(rules.step(play(deal, 'look'), pick(0))).toBeNull();
    const after = [[], [null], ['look'], ['peek'], whole];
    expect(after.map((moves) => rules.hasMoved(play(deal, ...moves)))).toEqual([
      false,
      false,
      true,
      true,
      true,
    ]);
  });

  test('lasts for all its beats and no more, however it is interrupted', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom({ type: 'look' }, { type: 'peek' }, null)),
        (actions) => {
          let state = play(deal);
          let beats = 0;
          for (const action of [{ type: 'look' }, ...actions, ...whole.map((type) => ({ type }))]) {
            const next = advance(rules, state, action);
            if (!next) continue;
            state = next;
            const shown = state.look ? onShow(glimpse, state.look) : [];
            if (action === null) expect(shown).toEqual([]);
            if (shown.length) beats++;
          }
          expect([beats, state.look]).toEqual([glimpse.beats, null]);
        },
      ),
    );
  });

  test('taken one by one shows each tile once, keeps its place, and rules out the timed look', () => {
    const shownAfter = (...moves) => onShow(glimpse, play(deal, ...moves).look);
    expect([shownAfter('peek'), shownAfter('peek', 'peek', null)]).toEqual([[0], [1]]);
    expect(rules.step(play(deal, 'peek'), { type: 'look' })).toBeNull();
    expect(play(deal, ...Array(4).fill('peek'))).toEqual(play(deal, ...whole));
  });

  test('counts as seen, for slips', () => {
    expect(play(deal, ...whole, 0, 4).slips[0]).toBe(1);
    expect(play(deal, ...whole, 4, 6).slips[0]).toBe(0);
  });
});

describe('triples', () => {
  const deal = { ...solo, columns: 3, matchSize: 3, tiles: [0, 0, 0, 1, 1, 1, 2, 2, 2] };

  test('take three equal faces, and two stay up through an interruption', () => {
    expect(play(deal, 0, 1, null)).toMatchObject({ up: [0, 1], turns: 0, piles: [[], []] });
    expect(play(deal, 0, 1, 2)).toMatchObject({ up: [], turns: 1, piles: [[0], []] });
  });

  test('end a turn at the first tile that differs', () => {
    expect(play(deal, 0, 3, 'hide')).toMatchObject({ up: [], turns: 1 });
    expect(play(deal, 0, 1, 3, 'hide')).toMatchObject({ up: [], turns: 1 });
  });

  test.each([
    ['a guess at the third tile', [0, 1, 3, 0, 1, 6], 0],
    ['a tile with only one twin seen', [0, 3, 1, 6], 0],
    ['a tile with both twins seen', [0, 1, 3, 2, 6], 1],
    ['a third tile that was known to differ', [0, 3, 1, 0, 3], 1],
  ])('a miss on %s', (_, moves, slips) => {
    expect(play(deal, ...moves).slips[0]).toBe(slips);
  });
});

describe('a habit', () => {
  // Tile 11 is up, and tile 0 is its twin. Tile 1 shares its colour, and tile 2 its digit.
  const seen = [0, 1, 4, 9].map((face, tile) => ({ tile, face }));
  const view = {
    matchSize: 2,
    cleared: Array(12).fill(false),
    seen,
    turned: [
      [0, 1],
      [2, 3],
    ],
    up: [{ tile: 11, face: 0 }],
  };
  const choices = (habit, changes = {}) => {
    const random = seeded(1);
    const tiles = run(0, 200).map(() => chooseTile(habit, { ...view, ...changes }, random));
    return [...new Set(tiles)].sort((a, b) => a - b);
  };
  const unseen = run(4, 11);

  test.each([
    ['nothing forgotten', {}, [0]],
    ['the latest tiles', { span: 2 }, [0, 1, ...unseen]],
    ['colours', { notes: 'colour' }, [0, 1]],
    ['digits', { notes: 'digit' }, [0, 2]],
    ['places that include the twin', { places: [0, 3] }, [0]],
    ['other places', { places: [1, 3] }, [0, 2, ...unseen]],
    ['what the person turned', { turnedBy: 0 }, [0]],
    ['what it turned itself', { turnedBy: 1 }, [0, 1, ...unseen]],
    ['all since the last match', { dozes: true }, [0]],
  ])('of remembering %s picks accordingly', (_, habit, expected) => {
    expect(choices(habit)).toEqual(expected);
  });

  test('of dozing forgets what was seen before a match, and not after', () => {
    const cleared = view.cleared.with(2, true);
    expect(choices({ dozes: true }, { cleared })).toEqual([0, 1, ...unseen]);
  });
});
