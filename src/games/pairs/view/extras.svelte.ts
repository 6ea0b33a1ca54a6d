// The code and art that only some deals need. Each `loaded` is undefined until it is fetched.
import type { Deal } from '../deal.ts';
import { badgeFor } from '../rivals.ts';

function onDemand<Loaded>(fetch: () => Promise<Loaded>) {
  let loaded = $state.raw<Loaded>();
  return {
    get loaded() {
      return loaded;
    },
    async load() {
      loaded = await fetch();
    },
  };
}

export const seats = onDemand(async () => (await import('./Seats.svelte')).default);
export const badge = onDemand(async () => (await import('./Badge.svelte')).default);
export const station = onDemand(() => import('./station.ts'));
export const travel = onDemand(() => import('./travel.ts'));

export const prepare = ({ variant, deck, match }: Deal): Promise<unknown> =>
  Promise.all([
    match && seats.load(),
    badgeFor(match?.opponent) && badge.load(),
    variant === 'station' && station.load(),
    deck === 'travel' && travel.load(),
  ]);
