import * as v from 'valibot';
import type { Line } from '../../../engine/contract/game.ts';
import type { Deal } from '../model/rules.ts';
import { dealSchema } from '../model/schema.ts';
import stations from './stations.json' with { type: 'json' };

export default {
  deal: (number) => v.parse(dealSchema, stations[number - 1]),
} satisfies Line<Deal>;
