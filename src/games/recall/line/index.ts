import type { Line } from '../../../engine/game.ts';
import type { Deal } from '../deal.ts';
import { stations, type Spec } from './stations.ts';

/** One try at a spec. There is nothing to search for: every number can be recalled. */
export const generate = (spec: Spec, seed: number): Deal => ({
  mode: 'station',
  seed,
  relaxed: false,
  pace: { leadMs: 1000, digitMs: 700 },
  order: 'shown',
  display: 'grouped',
  ...spec,
});

export default {
  deal: (number, seed) => generate(stations[number - 1]!, seed),
} satisfies Line<Deal>;
