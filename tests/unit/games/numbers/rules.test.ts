import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { numbers } from '../../../../src/games/numbers/index.ts';
import { isFrozen, pairsOf } from '../../../../src/games/numbers/model/cells.ts';
import { scoredDeal } from '../../../../src/games/numbers/model/deal.ts';
import { dealLevel } from '../../../../src/games/numbers/model/dealer.ts';
import { wins } from '../../../../src/games/numbers/model/puzzle.ts';
import { MAX_PAST, rules } from '../../../../src/games/numbers/model/rules.ts';
import { lossOf } from '../../../../src/games/numbers/model/state.ts';
import { searches } from '../../../../src/games/numbers/solver/searches.ts';
import '../../../support/messages.ts';
import { after, ask, boards, choices, start, wander } from './support.ts';

describe('tapping', () => {
  test('a tap selects, a second lets go, and neither is a move', () => {
    expect(after(start('1234'), [2]).selected).toBe(2);
    const state = after(start('1234'), [2, 2]);
    expect(state.selected).toBeNull();
    expect(rules.hasMoved(state)).toBe(false);
  });

  test('an invalid second choice clears the selection and costs nothing', () => {
    const state = after(start('1213', 7), [0, 2]);
    expect(state).toMatchObject({ selected: null, score: 7, change: { type: 'miss' } });
    expect(rules.hasMoved(state)).toBe(false);
  });

  test('a cleared cell, or one past the end, cannot be picked', () => {
    expect(after(start('102'), [1])).toBeNull();
    expect(after(start('102'), [3])).toBeNull();
  });

  test('a pair scores 2 and each row 10', () => {
    expect(after(start('1923'), [0, 1]).score).toBe(2);
    expect(after(start('500000000500000000123'), [0, 9]).score).toBe(22);
  });

  test('the game is won when no digit is left, and then takes no action', () => {
    const state = after(start('3'), 'generate', [0, 1]);
    const facts = { generates: 1, score: 2 };
    expect(rules.outcome(state)).toEqual({
      verdict: 'won',
      facts,
      assisted: false,
      marks: state.deal.marks,
    });
    expect(after(state, 'undo')).toBeNull();
  });

  test('a linked board loses its cleared rows, for no points', () => {
    expect(start('00000000012')).toMatchObject({ score: 0, position: { cells: '12' } });
  });
});

describe('Hint', () => {
  test('costs 3, and nothing again in the same position', () => {
    expect(after(start('1923', 9), 'hint').score).toBe(6);
    expect(after(start('1923', 9), 'hint', [2, 3], 'hint', 'generate', 'undo', 'hint').score).toBe(
      6,
    );
    expect(after(start('1923', 9), 'hint', 'generate', 'hint').score).toBe(3);
  });

  test('without a solution shows a legal pair, or else Generate', () => {
    expect(after(start('2319'), 'hint')).toMatchObject({
      hint: [2, 3],
      position: { solution: null },
    });
    expect(after(start('123'), 'hint').hint).toBe('generate');
  });

  test('stays while digits are selected, and goes when the board changes', () => {
    expect(after(start('2319'), 'hint', [2]).hint).toEqual([2, 3]);
    expect(after(start('2319'), 'hint', [2, 3]).hint).toBeNull();
  });

  test('refuses a solution that does not win', () => {
    expect(after(start('1923'), { type: 'hint', line: [[0, 1]] })).toBeNull();
  });

  test('forgets the stored solution after a move off it, and has it again after Undo', () => {
    const line = [
      [0, 1],
      [2, 3],
    ];
    const strayed = after(rules.start(scoredDeal('custom', '1955', line)), [2, 3]);
    expect(strayed.position.solution).toBeNull();
    expect(after(strayed, 'undo').position.solution).toEqual(line);
  });
});

describe('Undo', () => {
  test('costs 5, and takes back a pair with its rows and points', () => {
    const state = after(start('000000055123', 20), [7, 8], 'undo');
    expect(state).toMatchObject({ score: 15, position: { cells: '000000055123' } });
  });

  test('takes back a Generate free and uncounted', () => {
    const state = after(start('1923', 20), [0, 1], 'generate', 'undo');
    expect(state).toMatchObject({ score: 22, generates: 0, position: { cells: '0023' } });
  });

  test('is unavailable at the start and after Undo, Remove fifth, Shuffle or Rewind', () => {
    const played = after(start('19552345678', 99), [0, 1], [2, 3]);
    expect(after(start('19'), 'undo')).toBeNull();
    expect(after(played, 'hint', 'undo')).not.toBeNull();
    for (const tool of ['undo', 'fifth', 'shuffle', 'rewind']) {
      expect(after(played, tool)).not.toBeNull();
      expect(after(played, tool, 'undo')).toBeNull();
    }
  });

  test('a pair and then Undo never gains points', () => {
    fc.assert(
      fc.property(boards(), fc.nat(80), choices, (cells, score, picks) => {
        for (const state of wander(start(cells, score), picks)) {
          const [pair] = pairsOf(state.position.cells, 1);
          if (!pair || rules.outcome(after(state, pair))) continue;
          const undone = after(state, pair, 'undo');
          expect(undone.position).toEqual(state.position);
          expect(undone.score).toBe(Math.max(0, state.score - 5));
        }
      }),
    );
  });
});

describe('Remove fifth', () => {
  test('needs 50 points and more than four digits', () => {
    expect(after(start('12345', 49), 'fifth')).toBeNull();
    expect(after(start('12034', 50), 'fifth')).toBeNull();
  });

  test('costs a fifth of the score, rounded down, and clears every fifth digit for nothing', () => {
    const state = after(start('1023456789123', 54), 'fifth');
    expect(state).toMatchObject({ score: 44, position: { cells: '1023406789023' } });
  });

  test('scores the rows that it empties', () => {
    const state = after(start('123400000' + '000050000' + '6', 50), 'fifth');
    expect(state).toMatchObject({ score: 50, position: { cells: '1234000006' } });
  });
});

describe('Shuffle', () => {
  test('needs and costs 10 points', () => {
    expect(after(start('1214', 9), 'shuffle')).toBeNull();
    expect(after(start('1214', 10), 'shuffle').score).toBe(0);
  });

  test('rearranges the digits among their own cells, always to a new board with a pair', () => {
    let changed = 0;
    fc.assert(
      fc.property(boards(), (cells) => {
        const shuffled = after(start(cells, 10), 'shuffle')?.position.cells;
        if (!shuffled) return;
        changed++;
        expect(shuffled).not.toBe(cells);
        expect(pairsOf(shuffled)).not.toEqual([]);
        expect(shuffled.replace(/[1-9]/g, 'x')).toBe(cells.replace(/[1-9]/g, 'x'));
        expect([...shuffled].sort()).toEqual([...cells].sort());
      }),
    );
    expect(changed).toBeGreaterThan(50);
  });

  test('is not offered where no other order would help', () => {
    for (const cells of ['805', '12345', '191'])
      expect(after(start(cells, 99), 'shuffle')).toBeNull();
    expect(isFrozen('1212')).toBe(true);
    expect(isFrozen(after(start('1212', 99), 'shuffle').position.cells)).toBe(false);
  });

  test('is seeded by the starting cells and the shuffles so far, so that a log replays', () => {
    const once = after(start('1203456789', 99), 'shuffle');
    const again = after(once, 'rewind', 'shuffle');
    expect([once.position.cells, again.position.cells]).toMatchInlineSnapshot(`
      [
        "6405327189",
        "1506739842",
      ]
    `);
  });
});

describe('Rewind', async () => {
  const deal = await dealLevel(ask, 'intermediate', 1);

  test('is unavailable at the start', () => {
    expect(after(start('1234', 50), 'rewind')).toBeNull();
  });

  test('returns to the latest earlier position known to be winnable', () => {
    const known = after(rules.start(deal), ...deal.line.slice(0, 3));
    const back = after(known, 'generate', 'generate', 'generate', 'rewind');
    expect(back.position).toEqual(known.position);
    expect(after(back, 'rewind').position.solution).toEqual(deal.line.slice(2));
  });

  test('takes the points earned since and 10 more, and refunds nothing', () => {
    const state = after(start('19551234', 40), [0, 1], 'hint', [2, 3], 'generate', 'rewind');
    expect(state).toMatchObject({ score: 27, generates: 1, position: { cells: '19551234' } });
  });

  test('goes to a later position that a search has proved, and to no other', () => {
    const state = after(start('195537'), [0, 1], 'generate');
    const found = { index: 1, line: searches.thorough({ cells: '005537' }) };
    expect(after(state, { type: 'rewind', found }).position).toMatchObject({ cells: '005537' });
    for (const index of [0, 2]) {
      expect(after(state, { type: 'rewind', found: { ...found, index } })).toBeNull();
    }
  });

  test('a long game keeps its start and its latest winnable position, and no more than it may', () => {
    let state = after({ ...rules.start(deal), score: 9999 }, deal.line[0]);
    const known = state.position;
    for (let turn = 0; turn < MAX_PAST + 50; turn++) state = after(state, 'shuffle');
    expect(state.past).toHaveLength(MAX_PAST);
    const back = after(state, 'rewind');
    expect(back).toMatchObject({ position: known, change: { moves: MAX_PAST + 50 } });
    expect(after(back, 'rewind').position.cells).toBe(deal.cells);
  });
});

test('Generates in a row are counted until a pair is removed', () => {
  const state = after(start('1923'), 'generate', 'hint', 'generate', 'generate', 'undo');
  expect(state.position.streak).toBe(2);
  expect(after(state, [0, 1]).position.streak).toBe(0);
});

test('Hint, Remove fifth, Shuffle and Rewind mark a result as assisted, and Undo does not', () => {
  const state = after(start('1923456', 99), [0, 1]);
  const assisting = ['generate', 'hint', 'undo', 'fifth', 'shuffle', 'rewind'].filter(
    (tool) => after(state, tool).assisted,
  );
  expect(assisting).toEqual(['hint', 'fifth', 'shuffle', 'rewind']);
});

test('in any game the score stays at zero or more, and a known solution really wins', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.nat(80), choices, async (seed, score, picks) => {
      const first = { ...rules.start(await dealLevel(ask, 'beginner', seed)), score };
      for (const state of wander(first, picks)) {
        const { solution } = state.position;
        expect(state.score).toBeGreaterThanOrEqual(0);
        if (solution) expect(wins(state.position, solution)).toBe(true);
      }
    }),
  );
});

test('clears rank by fewest Generates, then highest score, then time', () => {
  const outcome = { verdict: 'won', facts: { generates: 2, score: 84 }, assisted: false };
  expect(numbers.modeOf('beginner').rank(outcome, 5000)).toEqual([2, -84, 5000]);
  expect(numbers.describe({ ...outcome, variant: 'beginner' })).toBe('84 points, 2\u00a0Generates');
});

test('the sum shown for Undo and Rewind is all that the score then falls by', () => {
  fc.assert(
    fc.property(boards(), fc.nat(80), choices, (cells, score, picks) => {
      for (const state of wander(start(cells, score), picks)) {
        for (const [tool, target] of [
          ['undo', state.past.at(-1)],
          ['rewind', state.past[0]],
        ]) {
          const back = after(state, tool);
          if (back) expect(state.score - back.score).toBe(lossOf(state, tool, target));
        }
      }
    }),
  );
});

describe('ending a round', () => {
  test('is allowed at a dead end, and is a loss with the digits left', () => {
    expect(after(start('551234'), 'resign')).toBeNull();
    const state = after(start('551234'), [0, 1], 'resign');
    expect(rules.outcome(state)).toMatchObject({ verdict: 'lost', facts: { left: 4, score: 2 } });
    expect(after(state, 'undo')).toBeNull();
  });

  test('is allowed after four Generates, in a row or not', () => {
    const three = after(start('1923'), 'generate', [0, 1], 'generate', 'generate');
    expect(after(three, 'resign')).toBeNull();
    expect(rules.outcome(after(three, 'generate', 'resign')).verdict).toBe('lost');
  });

  test('is not allowed before the first move, when leaving costs nothing', () => {
    expect(after(start('12'), 'resign')).toBeNull();
  });
});
