import { isDate } from '../../engine/calendar.ts';
import { dailySeed } from '../../engine/daily.ts';
import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { t } from '../../messages/t.ts';
import { slotOf, type Round } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { readDealText, readChallenge } from '../links/read.ts';
import { notices } from '../notices.svelte.ts';
import { now, today } from '../now.ts';
import type { Target } from '../routes.ts';
import { store } from '../store.svelte.ts';
import type { Restored } from './restore.ts';
import { beginRound, loadRound, type Plan } from './saves.ts';

/** Resumes the round that a route asks for, or deals it. Null when the game has no paused round. */
export async function openRound(
  entry: GameEntry,
  game: Game,
  target: Target,
): Promise<Restored | null> {
  const origin = { game: entry.id, ...originOf(entry, target) };
  const rounds = (await store.rounds.list()).filter((round) => round.game === entry.id);
  const paused =
    rounds.find((round) => slotOf(round) === slotOf(origin)) ??
    (target.kind === 'own' ? rounds[0] : undefined);

  const restored = paused && (await loadRound(game, paused.id));
  if (restored) {
    store.rounds.open(restored.save, { openedAt: now().at, ...(origin.link?.challenge && origin) });
    return restored;
  }
  const deal = await dealFor(game, origin);
  return deal === null ? null : beginRound(game, { ...origin, deal, options: {} });
}

function originOf(entry: GameEntry, target: Target): Pick<Round, 'daily' | 'link'> {
  if (target.kind === 'own') return {};
  if (target.kind === 'daily') {
    const date = target.date ?? today();
    if (!isDate(date)) throw new Refusal('A daily needs a real date, written like 2027-01-31.');
    return { daily: { date, ...now() } };
  }
  const text = readDealText(target);
  try {
    const challenge = readChallenge(entry, target.query);
    return { link: { text, ...(challenge && { challenge }) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notices.add({ text: `${t(error.reason)} You can still play the deal.`, passing: true });
    return { link: { text } };
  }
}

function dealFor(game: Game, { game: id, daily, link }: Omit<Plan, 'deal' | 'options'>): unknown {
  if (link) return game.dealer.fromLink(link.text);
  if (!daily) return null;
  if (daily.date > today())
    throw new Refusal('That daily is not out yet. It opens on its own date.');
  return game.dealer.daily(dailySeed(id, daily.date));
}
