// Where a ticket leads: its main action first, and then any other way back into the game.
import { starsOf } from '../../engine/mode.ts';
import { policyOf } from '../../engine/origin.ts';
import type { Label } from '../../messages/phrase.ts';
import type { Result } from '../../storage/records.ts';
import { stationCount, type GameEntry, type GameModule } from '../../ui/game-module.ts';
import { onwardPath, readRide } from '../ride/state.ts';
import { dealAfresh, freshDeal, retryPlan, sameDeal, type Earlier } from '../round/deals.ts';
import type { Plan } from '../round/saves.ts';
import { settings } from '../settings.svelte.ts';

/** A button on a ticket. It opens a route, or begins a round. */
export type Way = { label: Label } & (
  { path: string | (() => Promise<string>) } | { plan(): Promise<Plan> | Plan }
);

/** Null for a result that has no deal to go back to. */
export const earlierOf = (result: Result): Earlier | null =>
  result.deal === undefined ? null : { options: {}, ...result, deal: result.deal };

export function waysOn(entry: GameEntry, game: GameModule, result: Result): Way[] {
  const { origin } = result;
  if (origin.kind === 'ride') {
    const path = async () => onwardPath(await readRide(origin.date));
    return [{ label: 'pages.ticket.nextStop', path }];
  }
  const earlier = earlierOf(result);
  if (!earlier) return [];
  const retry: Way = { label: 'play.retry', plan: () => retryPlan(entry, game, earlier) };
  if (origin.kind === 'station') return waysFromStation(entry, result, origin.number, retry);

  const label = game.resultLabels?.again ?? 'pages.ticket.playAgain';
  const canRetry = result.verdict === 'lost' && entry.modeOf(result.variant).retry === 'same';
  const offer = offerOf(game, result);
  if (policyOf(origin).next === 'deal') {
    return [canRetry ? retry : { label, plan: () => sameDeal(earlier) }, ...offer];
  }
  const again: Way = { label, plan: () => freshDeal(game, earlier, true) };
  return [again, ...(canRetry ? [retry] : []), ...offer];
}

function waysFromStation(entry: GameEntry, result: Result, number: number, retry: Way): Way[] {
  const map: Way = { label: 'pages.ticket.map', path: `${entry.id}/line` };
  const stars = starsOf(entry, result);
  if (!stars) return [retry, map];
  const forMore = stars < 3 ? [retry] : [];
  if (number >= stationCount(entry.line)) return [map, ...forMore];
  const next: Way = { label: 'pages.ticket.nextStation', path: `${entry.id}/line/${number + 1}` };
  return [next, ...forMore, map];
}

/** The game's own suggestion, such as the next level, as a round of free play. */
function offerOf(game: GameModule, result: Result): Way[] {
  const offer = game.offer?.(result);
  if (!offer) return [];
  async function plan(): Promise<Plan> {
    const options = { ...settings.current.options[result.game], ...offer!.options };
    settings.setOptions(result.game, options);
    const deal = await dealAfresh(game, options);
    return { game: result.game, origin: { kind: 'free' }, deal, options };
  }
  return [{ label: offer.label, plan }];
}
