import * as v from 'valibot';
import type { Migration } from '../../../engine/contract/game.ts';
import { nameSchema, pairOf, seedSchema } from '../../../engine/schema.ts';
import { strengths } from './habit.ts';
import { asMatch, soloDeal } from './dealer.ts';
import { sides } from './stars.ts';

const firstDealSchema = v.object({
  seed: seedSchema,
  tiles: v.array(v.number()),
  match: v.nullable(
    v.object({
      opponent: v.picklist(['two', ...strengths]),
      players: pairOf(nameSchema),
      starter: v.picklist([0, 1]),
    }),
  ),
});

export const migrations: readonly Migration[] = [
  {
    // Version 1 held only the tiles and the players, with a name in the computer's seat.
    deal(stored) {
      const { seed, tiles, match } = v.parse(firstDealSchema, stored);
      const side = v.parse(v.picklist(sides), Math.sqrt(tiles.length));
      const solo = { ...soloDeal(side, seed), tiles };
      return match ? asMatch(solo, match.opponent, match.players, match.starter) : solo;
    },
  },
];
