import type { Line } from '../../../engine/contract/game.ts';
import type { Deal } from '../model/deal.ts';
import { generate, type Spec } from './generate.ts';
import stations from './stations.json' with { type: 'json' };

export default {
  deal: (number, seed) => generate(stations[number - 1] as Spec, seed),
} satisfies Line<Deal>;
