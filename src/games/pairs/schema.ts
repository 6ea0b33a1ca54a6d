import * as v from '../../engine/parse.ts';
import { nameSchema, seedSchema, whole } from '../../engine/schema.ts';
import { strengths } from './computer.ts';
import { FACES } from './faces.ts';
import { sides, type Action, type Deal } from './rules.ts';

/** A tile without a twin could never be cleared. */
const canBeCleared = (tiles: number[]) =>
  sides.some((side) => side * side === tiles.length) &&
  tiles.every((face) => tiles.filter((other) => other === face).length % 2 === 0);

export const dealSchema: v.Schema<Deal> = v.object({
  seed: seedSchema,
  tiles: v.where(v.array(whole(0, FACES - 1)), canBeCleared),
  match: v.nullable(
    v.object({
      opponent: v.oneOf('two', ...strengths),
      players: v.pair(nameSchema),
      starter: v.oneOf(0, 1),
    }),
  ),
});

export const actionSchema: v.Schema<Action> = v.union(
  v.object({ type: v.oneOf('pick', 'computer'), tile: whole(0, 99) }),
  v.object({ type: v.oneOf('hide', 'concede') }),
);
