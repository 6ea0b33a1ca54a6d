// Checks a friend's result against its deal and, where the link has them, its moves.
import type { Game } from '../../engine/contract/game.ts';
import type { Outcome } from '../../engine/contract/rules.ts';
import { readLog, type Replayed } from '../../engine/log-text.ts';
import { read } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Score } from '../../storage/records.ts';

/** A result may be assisted by an earlier try, which its moves do not show. */
function agrees(score: Score, played: Outcome): boolean {
  const facts = new Set([...Object.keys(score.facts), ...Object.keys(played.facts)]);
  return (
    score.verdict === played.verdict &&
    (score.assisted || !played.assisted) &&
    [...facts].every((fact) => score.facts[fact] === played.facts[fact])
  );
}

/** Throws a `Refusal` for a result that contradicts its moves or its deal. */
export function checkScore(game: Game, deal: unknown, score: Score): void {
  if (score.log === undefined) {
    if (game.couldEnd({ ...score, variant: game.variantOfDeal(deal) }, deal)) return;
    throw new Refusal('link.impossible');
  }
  const { state, ms } = readLog(game, deal, score.log);
  const played = game.rules.outcome(state);
  const isInTime = score.activeMs >= ms[0] && score.activeMs <= ms[1];
  if (!played || !isInTime || !agrees(score, played)) throw new Refusal('link.againstLog');
}

/** The round behind a stored result of somebody else's, or null where it has no moves that replay. */
export function roundOf(
  game: Game,
  ownDeal: unknown,
  score: Score,
): (Replayed & { deal: unknown }) | null {
  const deal = score.deal === undefined ? ownDeal : read(game.dealSchema, score.deal);
  if (score.log === undefined || !deal) return null;
  try {
    return { deal, ...readLog(game, deal, score.log) };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
