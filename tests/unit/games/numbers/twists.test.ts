import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asGem, isPair, kindAt, pairsOf } from '../../../../src/games/numbers/model/cells.ts';
import { deadEnd, wins } from '../../../../src/games/numbers/model/puzzle.ts';
import { routeOf } from '../../../../src/games/numbers/model/route.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { exactSearch } from '../../../../src/games/numbers/solver/exact.ts';
import { after, boards, startPuzzle } from './support.ts';

const allTwo = (cells) =>
  [...cells].flatMap((_, first) => [...cells].map((_, second) => [first, second]).slice(first + 1));

describe('diagonals', () => {
  test('pair through cleared cells, and stop at the side of the board', () => {
    const cells = '100000002' + '000050000' + '209000300';
    expect(pairsOf(cells, Infinity, true)).toEqual([[0, 20]]);
    expect(pairsOf(cells)).toEqual([]);
  });

  test('the pairs listed, the pairs allowed and the unblocked routes are the same', () => {
    fc.assert(
      fc.property(boards(40), fc.boolean(), (cells, diagonals) => {
        const open = allTwo(cells).filter(
          (ends) =>
            kindAt(cells, ends[0]) > 0 &&
            kindAt(cells, ends[0]) === kindAt(cells, ends[1]) &&
            routeOf(cells, ends, diagonals)?.blockers.length === 0,
        );
        expect(allTwo(cells).filter((ends) => isPair(cells, ends, diagonals))).toEqual(open);
        expect(pairsOf(cells, Infinity, diagonals).sort()).toEqual(open.sort());
      }),
    );
  });
});

describe('gems', () => {
  test('the last one wins, with other digits still standing', () => {
    const state = after(startPuzzle('2a98h', { gems: true }), [1, 2]);
    expect(rules.outcome(state)).toBeNull();
    expect(rules.outcome(after(state, [3, 4]))).toMatchObject({
      verdict: 'won',
      facts: { gems: 2, pairs: 2 },
    });
  });

  test('a gem moves up when a row goes, and its copy is a plain digit', () => {
    const state = after(startPuzzle('5500000002c', { gems: true, generates: 1 }), [0, 1]);
    expect(after(state, 'generate').position.cells).toBe('2c23');
  });

  test('nothing can be played once the pairs allowed are used, until Undo gives one back', () => {
    const state = after(startPuzzle('55a9', { gems: true, pairs: 1, generates: 1 }), [0, 1]);
    expect(deadEnd(state.position)).toBe('spent');
    expect([after(state, [2]), after(state, 'generate')]).toEqual([null, null]);
    expect(rules.outcome(after(state, 'undo', [2, 3])).verdict).toBe('won');
  });
});

describe('a puzzle with no score', () => {
  const played = after(startPuzzle('1955372', { generates: 1 }), [0, 1], 'generate', [2, 3]);

  test('earns no points, and has no boosters', () => {
    expect(played.score).toBe(0);
    for (const tool of ['fifth', 'shuffle', 'rewind']) expect(after(played, tool)).toBeNull();
  });

  test('allows only its Generates, and Undo goes back to the start and returns them', () => {
    expect(after(played, 'generate')).toBeNull();
    const back = after(played, 'undo', 'undo', 'undo');
    expect(back).toMatchObject({
      generates: 0,
      undos: 3,
      position: { cells: '1955372', generates: 1 },
    });
    expect(after(back, 'undo')).toBeNull();
  });

  test('a hint in a lost position counts the Undos down, and then shows the move', () => {
    // The first 2 must go with the 8 below it, and not with the 2 beside it.
    const first = startPuzzle('223455000' + '8876');
    const line = exactSearch(first.position);
    const lost = after(first, [0, 1], [4, 5]);
    const hinted = after(lost, { type: 'hint', found: { index: 0, line } });
    expect(hinted.hint).toBe('undo');
    expect(after(hinted, 'undo').hint).toBe('undo');
    expect(after(hinted, 'undo', 'undo').hint).toEqual(line[0]);
    expect(after(lost, { type: 'hint', found: { index: 1, line } })).toBeNull();
  });
});

test('the complete search finds a win exactly when tapping every way through the rules does', () => {
  function canBeWon(state) {
    if (rules.outcome(state)) return true;
    const { moves, cells } = state.position;
    return [...allTwo(cells).filter(([a, b]) => kindAt(cells, a) === kindAt(cells, b)), 'generate']
      .map((move) => after(state, move))
      .some((next) => next && next.position.moves > moves && canBeWon(next));
  }
  const seen = { won: 0, lost: 0 };
  const digits = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 9, 2, 8, 5), {
    minLength: 8,
    maxLength: 12,
  });
  const twists = fc.record({ diagonals: fc.boolean(), gems: fc.boolean(), generates: fc.nat(1) });
  fc.assert(
    fc.property(digits, twists, (drawn, twists) => {
      fc.pre(drawn.filter(Boolean).length < 7);
      const cells = (twists.gems ? asGem(1) : '1') + drawn.join('');
      const state = startPuzzle(cells, { ...twists, pairs: twists.gems ? 2 : undefined });
      const finding = exactSearch(state.position);
      seen[finding === 'lost' ? 'lost' : 'won']++;
      if (canBeWon(state)) expect(wins(state.position, finding)).toBe(true);
      else expect(finding).toBe('lost');
    }),
    { numRuns: 200 },
  );
  expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(20);
});

test('a search that runs out of positions claims nothing', () => {
  const puzzle = { cells: '1133551212', generates: 0 };
  expect([exactSearch(puzzle), exactSearch(puzzle, 2)]).toEqual(['lost', 'unknown']);
});
