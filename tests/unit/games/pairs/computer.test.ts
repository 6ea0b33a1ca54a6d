import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../src/engine/random.ts';
import { upcoming } from '../../../../src/games/pairs/solver/turns.ts';
import { dealer } from '../../../../src/games/pairs/model/dealer.ts';
import { isOver, rules, viewOf } from '../../../../src/games/pairs/model/rules.ts';
import { sides } from '../../../../src/games/pairs/model/stars.ts';
import { habitOf, strengths } from '../../../../src/games/pairs/model/habit.ts';
import { chooseTile } from '../../../../src/games/pairs/solver/computer.ts';
import {
  expectedLead,
  perfectTurns,
  shouldHoldBack,
} from '../../../../src/games/pairs/solver/solve.ts';
import { mean } from '../../../bench/report.ts';
import { playOut, tally } from '../../../support/pairs.ts';

/** Each position in which the computer picks, in a game against a person who picks at random. */
function* computerTurns(strength, side, seed) {
  const random = seeded(seed, 'person');
  let state = rules.start(dealer.deal({ mode: 'computer', strength, side: String(side) }, seed));
  while (!isOver(state)) {
    const action = upcoming(state)?.action;
    if (action?.type === 'computer') yield { state, tile: action.tile };
    if (action) state = rules.step(state, action);
    else state = rules.step(state, { type: 'pick', tile: random(0, side * side - 1) }) ?? state;
  }
}

const forGames = (among, check) =>
  fc.assert(fc.property(fc.constantFrom(...among), fc.constantFrom(...sides), fc.nat(), check), {
    numRuns: 20,
  });

describe('the computer', () => {
  test('is told, and chooses, the same whatever lies under the unseen tiles', () => {
    forGames(strengths, (strength, side, seed) => {
      for (const { state, tile } of computerTurns(strength, side, seed)) {
        const revealed = [...state.seen, ...state.up];
        const tiles = state.deal.tiles.map((face, at) => (revealed.includes(at) ? face : 0));
        const blanked = structuredClone({ ...state, deal: { ...state.deal, tiles } });
        expect(viewOf(blanked)).toEqual(viewOf(state));
        expect(upcoming(blanked).action.tile).toBe(tile);
      }
    });
  });

  test('as Master takes any known pair, and otherwise opens with an unseen tile', () => {
    forGames(['master'], (strength, side, seed) => {
      for (const { state, tile } of computerTurns(strength, side, seed)) {
        const { tiles } = state.deal;
        const known = state.seen.filter((at) => !state.cleared[at]);
        const twins = (of) => known.filter((at) => at !== of && tiles[at] === tiles[of]);
        const certain = (state.up.length ? state.up : known).flatMap(twins);
        if (certain.length) expect(certain).toContain(tile);
        else if (!state.up.length) expect(known).not.toContain(tile);
      }
    });
  });

  test.each(['easy', 'normal'])('as %s remembers just the latest tiles', (strength) => {
    const hitsWith = (later) => {
      const seen = Array.from({ length: later + 1 }, (_, tile) => ({ tile, face: tile }));
      const view = {
        matchSize: 2,
        cleared: Array(36).fill(false),
        seen,
        up: [{ tile: 35, face: 0 }],
      };
      const random = seeded(1);
      return Array.from({ length: 50 }, () =>
        chooseTile(habitOf(strength, 36), view, random),
      ).filter((tile) => tile === 0).length;
    };
    expect(hitsWith(habitOf(strength, 36).span - 1)).toBe(50);
    expect(hitsWith(habitOf(strength, 36).span)).toBeLessThan(10);
  });

  test.each(sides)('beats the strength below it on side %i', (side) => {
    for (const players of [
      ['normal', 'easy'],
      ['master', 'normal'],
    ]) {
      const { won, lost } = tally(side, players, 100);
      expect(won).toBeGreaterThan(lost);
    }
  });

  test('as Master beats a perfect memory that never holds back', () => {
    const { won, lost } = tally(4, ['master', 'perfect'], 2000);
    expect(won - lost).toBeGreaterThan(200);
  });
});

describe('Master’s table', () => {
  test('agrees with small positions worked out on paper', () => {
    expect(expectedLead(1, 0)).toBe(1);
    // One time in three the first turn is lucky and takes both pairs. Otherwise it loses both.
    expect(expectedLead(2, 0)).toBeCloseTo(-2 / 3);
    // Two of the three unseen tiles leave an even chance, and the third takes both pairs.
    expect(expectedLead(2, 1)).toBeCloseTo(2 / 3);
  });

  test('holds back only where a single is known, and it pays', () => {
    expect(shouldHoldBack(8, 0)).toBe(false);
    expect(shouldHoldBack(2, 1)).toBe(false);
    // Holding back costs a third of a pair here, and a second new tile one and a half.
    expect(shouldHoldBack(3, 1)).toBe(true);
  });

  test('predicts the starter’s lead between two Masters', () => {
    const leads = Array.from({ length: 4000 }, (_, seed) => {
      const { piles } = playOut(4, seed, ['master', 'master']);
      return piles[0].length - piles[1].length;
    });
    expect(Math.abs(mean(leads) - expectedLead(8, 0))).toBeLessThan(0.25);
  });
});

describe('perfect memory alone', () => {
  const memo = new Map();

  /** Exact where no face repeats. */
  function turns(pairs, singles) {
    if (singles >= pairs) return pairs;
    const key = `${pairs}/${singles}`;
    if (!memo.has(key)) {
      const unseen = 2 * pairs - singles;
      const second =
        turns(pairs - 1, singles) * (1 + singles) +
        singles +
        (unseen - 2 - singles) * turns(pairs, singles + 2);
      const first = singles && singles * turns(pairs - 1, singles - 1);
      memo.set(key, 1 + (first + ((unseen - singles) * second) / (unseen - 1)) / unseen);
    }
    return memo.get(key);
  }

  test.each([4, 6, 8])('takes the stated turns on side %i', (side) => {
    expect(String(perfectTurns[side])).toBe(turns(side ** 2 / 2, 0).toFixed(1));
  });

  test('takes about the stated turns on side 10, and never slips', () => {
    const games = Array.from({ length: 200 }, (_, seed) => playOut(10, seed, ['perfect']));
    expect(perfectTurns[10]).toBe(Math.round(mean(games.map((game) => game.turns))));
    expect(games.filter((game) => game.slips[0])).toEqual([]);
  });
});
