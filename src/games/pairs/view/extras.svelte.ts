// The code, art and words that only some deals need. Each is here once `prepare` has fetched it.
import { loadMessages } from '../../../messages/load.ts';
import type { Deal } from '../deal.ts';
import { badgeFor } from '../rivals.ts';

let station = $state.raw<typeof import('./station.ts')>();
let travel = $state.raw<typeof import('./travel.ts')>();

export const extras = {
  get station() {
    return station;
  },
  get travel() {
    return travel;
  },
};

async function loadStation() {
  [station] = await Promise.all([import('./station.ts'), loadMessages('pairsLine')]);
}

export async function loadTravel(): Promise<void> {
  [travel] = await Promise.all([import('./travel.ts'), loadMessages('pairsTravel')]);
}

export async function prepare({ deck, glimpse, lesson, matchSize, match }: Deal): Promise<void> {
  const hasTwist = glimpse || lesson || matchSize > 2 || badgeFor(match?.opponent);
  await Promise.all([hasTwist && loadStation(), deck === 'travel' && loadTravel()]);
}
