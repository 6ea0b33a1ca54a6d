import { oneOf } from './one-of.ts';

export function pairs({ deal: { tiles }, look, up }, random) {
  if (look) return { type: oneOf(random, ['look', 'peek']) };
  const twins = [...tiles.keys()].filter((tile) => up.length && tiles[tile] === tiles[up[0]]);
  const tile = oneOf(random, twins.length && random(0, 1) ? twins : [...tiles.keys()]);
  const type = oneOf(random, ['pick', 'computer', 'hide']);
  return type === 'hide' ? { type } : { type, tile };
}
