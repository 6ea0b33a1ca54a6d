import { oneOf } from './one-of.ts';

export function pairs({ deal: { tiles }, up }, random) {
  const twins = [...tiles.keys()].filter((tile) => up.length === 1 && tiles[tile] === tiles[up[0]]);
  const tile = oneOf(random, twins.length && random(0, 1) ? twins : [...tiles.keys()]);
  const type = oneOf(random, ['pick', 'computer', 'hide']);
  return type === 'hide' ? { type } : { type, tile };
}
