import * as v from 'valibot';
import type { Line } from '../../../engine/game.ts';
import { STATIONS_IN_ZONE } from '../../../ui/game-module.ts';
import type { Deal } from '../rules.ts';
import { dealSchema } from '../schema.ts';

const zones = [
  () => import('./stations/zone-1.json'),
  () => import('./stations/zone-2.json'),
  () => import('./stations/zone-3.json'),
  () => import('./stations/zone-4.json'),
  () => import('./stations/zone-5.json'),
  () => import('./stations/zone-6.json'),
];

export default {
  async deal(number) {
    const zone = await zones[Math.floor((number - 1) / STATIONS_IN_ZONE)]!();
    return v.parse(dealSchema, zone.default[(number - 1) % STATIONS_IN_ZONE]);
  },
} satisfies Line<Deal>;
