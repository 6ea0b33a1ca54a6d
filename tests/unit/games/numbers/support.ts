import fc from 'fast-check';
import { isClear, pairsOf, withoutClearedRows } from '../../../../src/games/numbers/cells.ts';
import { dailySolution } from '../../../../src/games/numbers/daily/search.ts';
import { scoredDeal } from '../../../../src/games/numbers/deal.ts';
import { rules } from '../../../../src/games/numbers/rules.ts';
import { searches } from '../../../../src/games/numbers/searches.ts';

/** Boards with cleared cells, as a game could leave them. */
export const boards = (maxLength = 60) =>
  fc
    .string({ unit: fc.constantFrom(...'0000123456789'), minLength: 1, maxLength, size: 'max' })
    .map(withoutClearedRows)
    .filter((cells) => !isClear(cells));

export const start = (cells, score = 0) => ({ ...rules.start(scoredDeal('custom', cells)), score });

/** A round under a station's rules, with no Generate unless the twists allow one. */
export const startPuzzle = (cells, twists = {}) =>
  rules.start({ cells, level: 'station', scored: false, generates: 0, ...twists });

/** Plays tools by name, pairs as two slots, and other actions as they are. Null once refused. */
export function after(state, ...moves) {
  for (const move of moves) {
    const actions = Array.isArray(move)
      ? move.map((slot) => ({ type: 'pick', slot }))
      : [typeof move === 'string' ? { type: move } : move];
    for (const action of actions) state &&= rules.step(state, action);
  }
  return state;
}

/** Choices for `wander`: a tool's name, or a number that picks among the legal pairs. */
export const choices = fc.array(
  fc.oneof(
    { arbitrary: fc.nat(), weight: 3 },
    fc.constantFrom('generate', 'hint', 'undo', 'fifth', 'shuffle', 'rewind'),
  ),
  { maxLength: 40, size: 'max' },
);

/** Every state of a game played by those choices, the first included. */
export function wander(state, picks) {
  const states = [state];
  for (const pick of picks) {
    const pairs = pairsOf(state.position.cells);
    const move = typeof pick === 'string' ? pick : (pairs[pick % pairs.length] ?? 'generate');
    state = after(state, move) ?? state;
    states.push(state);
  }
  return states;
}

/** Stands in for the workers. */
export const ask = async (search, ...args) => ({ ...searches, dailySolution })[search](...args);
