// The code, art and words that only some deals need. Each is here once `prepare` has fetched it.
import { loadMessages } from '../../../messages/load.ts';
import type { Deal } from '../deal.ts';
import { badgeFor } from '../rivals.ts';

function onDemand<Loaded>(fetch: () => Promise<Loaded>, ...words: string[]) {
  let loaded = $state.raw<Loaded>();
  return {
    get loaded() {
      return loaded;
    },
    async load() {
      [loaded] = await Promise.all([fetch(), loadMessages(...words)]);
    },
  };
}

export const seats = onDemand(async () => (await import('./Seats.svelte')).default);
export const badge = onDemand(async () => (await import('./Badge.svelte')).default);
export const station = onDemand(() => import('./station.ts'), 'pairsLine');
export const travel = onDemand(() => import('./travel.ts'), 'pairsTravel');

export const prepare = ({ variant, deck, match }: Deal): Promise<unknown> =>
  Promise.all([
    match && seats.load(),
    badgeFor(match?.opponent) && badge.load(),
    variant === 'station' && station.load(),
    deck === 'travel' && travel.load(),
  ]);
