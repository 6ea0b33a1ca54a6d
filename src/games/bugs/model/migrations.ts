import * as v from 'valibot';
import type { Migration } from '../../../engine/contract/game.ts';
import { seedSchema } from '../../../engine/schema.ts';
import { dealLevel } from './levels.ts';

const firstDealSchema = v.object({ level: v.picklist(['1', '2', 'swarm']), seed: seedSchema });

/** Version 1 stored only a level's name and a seed. */
export const migrations: Migration[] = [
  {
    deal(stored) {
      const { level, seed } = v.parse(firstDealSchema, stored);
      return dealLevel(level, seed);
    },
  },
];
