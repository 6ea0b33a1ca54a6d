import type { Line } from '../../../engine/game.ts';
import type { Deal } from '../deal.ts';
import { generate } from './spec.ts';
import { stations } from './stations.ts';

export default {
  deal: (number, seed) => generate(stations[number - 1]!, seed),
} satisfies Line<Deal>;
