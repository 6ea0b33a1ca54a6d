import { isDate } from '../../engine/calendar.ts';
import { dailySeed } from '../../engine/daily.ts';
import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { t } from '../../messages/t.ts';
import { placeOf } from '../../engine/origin.ts';
import { withChallenges } from '../../storage/challenges.ts';
import type { Round } from '../../storage/records.ts';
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
  const wanted = { game: entry.id, ...originOf(entry, target) };
  const rounds = (await store.rounds.list()).filter((round) => round.game === entry.id);
  const paused =
    rounds.find((round) => placeOf(round) === placeOf(wanted)) ??
    (target.kind === 'own' ? rounds[0] : undefined);

  const restored = paused && (await loadRound(game, paused.id));
  if (restored) {
    const challenges = withChallenges(restored.save.round.challenges, wanted.challenges);
    store.rounds.open(restored.save, { openedAt: now().at, challenges });
    return restored;
  }
  const deal = await dealFor(game, wanted);
  return deal === null ? null : beginRound(game, { ...wanted, deal, options: {} });
}

function originOf(entry: GameEntry, target: Target): Pick<Round, 'origin' | 'challenges'> {
  if (target.kind === 'own') return { origin: { kind: 'free' }, challenges: [] };
  if (target.kind === 'daily') {
    const date = target.date ?? today();
    if (!isDate(date)) throw new Refusal('A daily needs a real date, written like 2027-01-31.');
    return { origin: { kind: 'daily', date, ...now() }, challenges: [] };
  }
  const text = readDealText(target);
  try {
    const challenge = readChallenge(entry, target.query);
    return { origin: { kind: 'link', text }, challenges: challenge ? [challenge] : [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notices.add({ text: `${t(error.reason)} You can still play the deal.`, passing: true });
    return { origin: { kind: 'link', text }, challenges: [] };
  }
}

function dealFor(game: Game, { game: id, origin }: Omit<Plan, 'deal' | 'options'>): unknown {
  if (origin.kind === 'link') return game.dealer.fromLink(origin.text);
  if (origin.kind !== 'daily') return null;
  if (origin.date > today())
    throw new Refusal('That daily is not out yet. It opens on its own date.');
  return game.dealer.daily(dailySeed(id, origin.date));
}
