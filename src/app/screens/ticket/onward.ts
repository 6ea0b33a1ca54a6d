// Where a ticket leads: its main action first, and then any other way back into the game.
import type { GameModule } from '../../../engine/contract/module.ts';
import type { Label } from '../../../messages/phrase.ts';
import type { Result } from '../../../storage/records.ts';
import { dealAfresh, freshDeal, retryPlan, sameDeal, type EarlierTry } from '../../round/deals.ts';
import { FREE_PLAY } from '../../round/origins/free.ts';
import { kindOf } from '../../round/origins/index.ts';
import type { Surroundings } from '../../round/origins/kind.ts';
import type { Stops } from '../../round/ride.ts';
import type { Plan } from '../../round/saves.ts';
import { settings } from '../../state/settings.svelte.ts';

/** A button on a ticket. It opens a route, or begins a round, unless it `resumes` one in that place. */
export type Action = { label: Label; suggested?: boolean; resumes?: boolean } & (
  { path: string | (() => Promise<string>) } | { plan(): Promise<Plan> | Plan }
);

/** Null for a result that has no deal to go back to. */
export const earlierTryOf = (result: Result): EarlierTry | null =>
  result.deal === undefined ? null : { options: {}, ...result, deal: result.deal };

export function actionsAfter(
  around: Surroundings & { game: GameModule },
  result: Result,
  stops?: Stops,
): Action[] {
  const { game } = around;
  const kind = kindOf(result.origin);
  const earlier = earlierTryOf(result);
  const plans = earlier && {
    retry: () => retryPlan(around, earlier),
    same: () => sameDeal(earlier),
    fresh: () => freshDeal(game, earlier, true),
  };
  const actions = kind.onward(result, around, stops).flatMap((way): Action[] => {
    if ('path' in way) return [way];
    const label = (way.label === 'ticket.playAgain' && game.resultLabels?.again) || way.label;
    return plans ? [{ label, plan: plans[way.begins] }] : [];
  });
  return earlier && kind.linkVersion?.(result.origin) === 1
    ? [...actions, ...offerOf(game, result)]
    : actions;
}

/** The game's own suggestion, such as the next level, as a round of free play. */
function offerOf(game: GameModule, result: Result): Action[] {
  const offer = game.offer?.(result);
  if (!offer) return [];
  async function plan(): Promise<Plan> {
    const options = { ...settings.current.options[result.game], ...offer!.options };
    settings.setOptions(result.game, options);
    const deal = await dealAfresh(game, options);
    return { game: result.game, origin: FREE_PLAY, deal, options };
  }
  return [{ label: offer.label, plan, suggested: true }];
}
