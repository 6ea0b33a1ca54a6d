import { pairsOf } from '../../../src/games/numbers/cells.ts';
import { searches } from '../../../src/games/numbers/searches.ts';
import { oneOf } from './one-of.ts';

export function numbers({ position, past, selected }, random) {
  const { cells, line } = position;
  if (!random(0, 19)) return { type: oneOf(random, ['hint', 'undo', 'fifth', 'shuffle']) };
  if (!line && !random(0, 3)) return { type: 'rewind' };
  if (line && !random(0, 19)) return { type: 'hint', line };
  const found = !line && past.length > 0 && !random(0, 3) && searches.dealLine(past.at(-1).cells);
  if (found) return { type: 'rewind', found: { index: past.length - 1, line: found } };
  const move = line && random(0, 19) ? line[0] : (pairsOf(cells, 1)[0] ?? 'generate');
  if (move === 'generate') return { type: 'generate' };
  return { type: 'pick', slot: move[Number(selected === move[0])] };
}
