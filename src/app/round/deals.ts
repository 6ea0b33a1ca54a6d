// Which deal an origin, Retry or Play again leads to.
import { dailySeed } from '../../engine/daily.ts';
import { completeOptions, type Game, type Options } from '../../engine/game.ts';
import { policyOf, type Origin } from '../../engine/origin.ts';
import { stopSeed, weekdayOf } from '../../engine/ride.ts';
import type { Round } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Plan } from './saves.ts';

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** Stored options may be ones that no dealer could satisfy, so they are completed first. */
export const dealAfresh = async (
  game: Game,
  options: Options,
  previous?: { deal: unknown; finished: boolean },
) => game.dealer.deal(completeOptions(game, options), newSeed(), previous);

const stops = new Map<string, unknown>();

/** A ride's stop. It is remembered, so that one which was dealt ahead of time is ready at once. */
export async function stopOf(entry: GameEntry, date: string): Promise<unknown> {
  const key = `${date}/${entry.id}`;
  if (!stops.has(key)) {
    const { default: deal } = await entry.loadStop();
    stops.set(key, await deal(weekdayOf(date), stopSeed(entry.id, date)));
  }
  return stops.get(key);
}

/** The deal that an origin names. Null for free play, whose deal comes from the menu's options. */
export async function dealOf(entry: GameEntry, game: Game, origin: Origin): Promise<unknown> {
  switch (origin.kind) {
    case 'free':
      return null;
    case 'daily':
      return game.dealer.daily(dailySeed(entry.id, origin.date));
    case 'link':
      return game.dealer.fromLink(origin.text);
    case 'station':
      return (await entry.line.load()).default.deal(origin.number, newSeed());
    case 'ride':
      return stopOf(entry, origin.date);
  }
}

/** A round or a result, as far as another try at it goes. */
export type Earlier = Pick<
  Round,
  'game' | 'variant' | 'origin' | 'deal' | 'options' | 'challenges'
>;

/** Whether Retry brings a new deal, so that nothing is learned for the next try. */
export const retriesAfresh = (entry: GameEntry, { origin, variant }: Earlier): boolean =>
  policyOf(origin).retry === 'mode' && entry.modeOf(variant).retry === 'fresh';

export function sameDeal({ game, deal, options, origin, challenges }: Earlier): Plan {
  return { game, deal, options, origin, challenges };
}

/** Friends' results belong to the deal before, and stay behind. */
export async function freshDeal(game: Game, earlier: Earlier, finished: boolean): Promise<Plan> {
  const deal = await dealAfresh(game, earlier.options, { deal: earlier.deal, finished });
  return { ...sameDeal(earlier), deal, challenges: [] };
}

export async function retryPlan(entry: GameEntry, game: Game, earlier: Earlier): Promise<Plan> {
  if (retriesAfresh(entry, earlier)) return freshDeal(game, earlier, false);
  if (policyOf(earlier.origin).retry !== 'station') return sameDeal(earlier);
  return { ...sameDeal(earlier), deal: await dealOf(entry, game, earlier.origin) };
}
