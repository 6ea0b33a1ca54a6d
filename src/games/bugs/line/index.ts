import * as v from 'valibot';
import type { Line } from '../../../engine/game.ts';
import { STATIONS_IN_ZONE } from '../../../ui/game-module.ts';
import type { Deal } from '../deal.ts';
import { dealSchema } from '../schema.ts';

const zones = [
  () => import('./garden.json'),
  () => import('./meadow.json'),
  () => import('./night.json'),
];

export default {
  async deal(number) {
    const zone = await zones[Math.floor((number - 1) / STATIONS_IN_ZONE)]!();
    return v.parse(dealSchema, zone.default[(number - 1) % STATIONS_IN_ZONE]);
  },
} satisfies Line<Deal>;
