// Which deal Start, Retry or Play again leads to.
import type { GameEntry } from '../../engine/contract/entry.ts';
import { completeOptions, type Game, type Options } from '../../engine/contract/game.ts';
import type { BoardModule } from '../../engine/contract/module.ts';
import type { Round } from '../../storage/records.ts';
import { kindOf } from './origins/index.ts';
import type { Surroundings } from './origins/kind.ts';
import type { Plan } from './saves.ts';
import { newSeed } from './seed.ts';

/** Stored options may be ones that no dealer could satisfy, so they are completed first. */
export const dealAfresh = async (
  game: Game,
  options: Options,
  previous?: { deal: unknown; finished: boolean },
) => game.dealer.deal(completeOptions(game, options), newSeed(), previous);

/** A round or a result, as far as another try at it goes. */
export type EarlierTry = Pick<
  Round,
  'game' | 'variant' | 'origin' | 'deal' | 'options' | 'challenges'
>;

/** Whether Retry brings a new deal, so that nothing is learned for the next try. */
export const retriesAfresh = (entry: GameEntry, { origin, variant }: EarlierTry): boolean =>
  kindOf(origin).retry === 'mode' && entry.modeOf(variant).retry === 'fresh';

export function sameDeal({ game, deal, options, origin, challenges }: EarlierTry): Plan {
  return { game, deal, options, origin: kindOf(origin).again?.(origin) ?? origin, challenges };
}

/** Friends' results belong to the deal before, and stay behind. */
export async function freshDeal(
  game: BoardModule,
  earlier: EarlierTry,
  finished: boolean,
): Promise<Plan> {
  const deal = await dealAfresh(game, earlier.options, { deal: earlier.deal, finished });
  const { origin, ...plan } = sameDeal(earlier);
  const next = kindOf(origin).next?.(origin, deal, game) ?? origin;
  return { ...plan, origin: next, deal, challenges: [] };
}

export async function retryPlan(around: Surroundings, earlier: EarlierTry): Promise<Plan> {
  if (retriesAfresh(around.entry, earlier)) return freshDeal(around.game, earlier, false);
  const kind = kindOf(earlier.origin);
  if (kind.retry !== 'origin') return sameDeal(earlier);
  return { ...sameDeal(earlier), deal: (await kind.deal!(earlier.origin, around)).deal };
}
