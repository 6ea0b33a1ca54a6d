import * as v from 'valibot';
import { type Schema } from '../../engine/parse.ts';
import { nameSchema, pairOf, seedSchema, whole } from '../../engine/schema.ts';
import { strengths } from './computer.ts';
import { FACES } from './faces.ts';
import { sides, type Action, type Deal } from './rules.ts';

/** A tile without a twin could never be cleared. */
const canBeCleared = (tiles: number[]) =>
  sides.some((side) => side * side === tiles.length) &&
  tiles.every((face) => tiles.filter((other) => other === face).length % 2 === 0);

export const dealSchema: Schema<Deal> = v.object({
  seed: seedSchema,
  tiles: v.pipe(v.array(whole(0, FACES - 1)), v.check(canBeCleared)),
  match: v.nullable(
    v.object({
      opponent: v.picklist(['two', ...strengths]),
      players: pairOf(nameSchema),
      starter: v.picklist([0, 1]),
    }),
  ),
});

export const actionSchema: Schema<Action> = v.variant('type', [
  v.object({ type: v.picklist(['pick', 'computer']), tile: whole(0, 99) }),
  v.object({ type: v.picklist(['hide', 'concede']) }),
]);
