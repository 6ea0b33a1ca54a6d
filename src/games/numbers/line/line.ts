import * as v from 'valibot';
import type { Line } from '../../../engine/game.ts';
import type { Deal } from '../deal.ts';
import { dealSchema } from '../schema.ts';
import stations from './stations.json' with { type: 'json' };

export default { deal: (number) => v.parse(dealSchema, stations[number - 1]) } satisfies Line<Deal>;
