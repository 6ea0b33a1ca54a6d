import * as v from 'valibot';
import type { Migration } from '../../../engine/contract/game.ts';
import { guessLevel, scoredDeal } from './deal.ts';

export const migrations: Migration[] = [
  {
    // Release 1's deals named no level.
    deal(stored) {
      const { cells, line } = v.parse(v.looseObject({ cells: v.string() }), stored);
      return { ...scoredDeal(guessLevel(cells), cells), line };
    },
    // Its Shuffle could leave the board as it was, and must replay that way.
    action: (stored) =>
      v.is(v.object({ type: v.literal('shuffle') }), stored)
        ? { type: 'shuffle', blind: true }
        : stored,
  },
];
