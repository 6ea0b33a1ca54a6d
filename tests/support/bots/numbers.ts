import { legalMoves } from '../../../src/games/numbers/model/puzzle.ts';
import { searches } from '../../../src/games/numbers/solver/searches.ts';
import { oneOf } from './one-of.ts';

export function numbers({ deal, position, past, selected }, random) {
  const { solution } = position;
  if (!random(0, 19)) {
    return { type: oneOf(random, ['hint', 'undo', 'fifth', 'shuffle', 'resign']) };
  }
  if (!solution && !random(0, 3)) return { type: deal.scored ? 'rewind' : 'undo' };
  if (solution && !random(0, 19)) return { type: 'hint', line: solution };
  const searchesBack = !solution && deal.scored && past.length > 0 && !random(0, 3);
  const line = searchesBack && searches.dealSolution(past.at(-1).cells);
  if (line) return { type: 'rewind', found: { index: past.length - 1, line } };
  const move = solution && random(0, 19) ? solution[0] : (legalMoves(position)[0] ?? 'generate');
  if (move === 'generate') return { type: 'generate' };
  return { type: 'pick', slot: move[Number(selected === move[0])] };
}
