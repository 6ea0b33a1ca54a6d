import fc from 'fast-check';
import { isClear, pairsOf, withoutClearedRows } from '../../../../src/games/numbers/model/cells.ts';
import { scoredDeal } from '../../../../src/games/numbers/model/deal.ts';
import { legalMoves, after as puzzleAfter } from '../../../../src/games/numbers/model/puzzle.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { searches } from '../../../../src/games/numbers/solver/searches.ts';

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

/** The log of tools by name, pairs as two slots, and other actions as they are. */
export const actionsOf = (moves) =>
  moves.flatMap((move) => {
    if (Array.isArray(move)) return move.map((slot) => ({ type: 'pick', slot }));
    return typeof move === 'string' ? { type: move } : move;
  });

/** Plays those moves. Null once refused. */
export const after = (state, ...moves) =>
  actionsOf(moves).reduce((state, action) => state && rules.step(state, action), state);

/** Takes the first pair in sight, or else Generates, until no move is left. */
export function blunders(puzzle) {
  const moves = [];
  for (let move; (move = legalMoves(puzzle)[0]); puzzle = puzzleAfter(puzzle, move))
    moves.push(move);
  return moves;
}

export const undoing = (moves) => [...moves, ...moves.map(() => 'undo')];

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

/** Stands in for the worker. */
export const ask = async (search, ...args) => searches[search](...args);
