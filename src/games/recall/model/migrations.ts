import * as v from 'valibot';
import type { Migration } from '../../../engine/contract/game.ts';
import { seedSchema } from '../../../engine/schema.ts';
import { modes } from './deal.ts';

const firstDealSchema = v.object({
  mode: v.picklist(modes),
  seed: seedSchema,
  relaxed: v.boolean(),
});

export const migrations: Migration[] = [
  {
    // Version 1 worked all of this out from the mode's name.
    deal(stored) {
      const { mode, seed, relaxed } = v.parse(firstDealSchema, stored);
      const slower = relaxed ? 2 : 1;
      return {
        mode,
        seed,
        relaxed,
        pace: { leadMs: 1000 * slower, digitMs: 700 * slower },
        order: mode === 'backward' ? 'reversed' : 'shown',
        display: 'grouped',
        numbers: mode === 'growing' ? 'growing' : 'new',
      };
    },
  },
];
