// Play on a deal, or on a position of it, is help to every other round of that deal.
import type { Game } from '../../engine/contract/game.ts';
import { advance } from '../../engine/replay.ts';
import type { Round, Save } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { findGame } from '../shell/catalogue.ts';
import { dealKeyOf, linkTextOf } from './ending.ts';
import { kindOf } from './origins/index.ts';
import { restoreRound } from './restore.ts';

/** Whether a round has stood at the position that a link's text holds. */
function hasPassed({ rules, dealer }: Game, { round, log }: Save, text: string | null): boolean {
  if (!dealer.positionLink || kindOf(round.origin).linkVersion?.(round.origin) !== 1) return false;
  let state = rules.start(round.deal);
  return log.some(({ action }) => {
    state = advance(rules, state, action);
    return dealer.positionLink!(state) === text;
  });
}

/** Makes the unfinished rounds assisted that a move in `played` has helped. */
export async function markRoundsHelpedBy(store: Store, game: Game, played: Round): Promise<void> {
  const key = dealKeyOf(game, played);
  if (!key) return;
  for (const { id, game: itsGame, variant, repeat } of await store.rounds.list()) {
    if (itsGame !== played.game || id === played.id || repeat) continue;
    // Everybody knows a fixed deal, and a round from newer rules must be left as it is.
    if (findGame(itsGame)?.modeOf(variant).fixed) continue;
    const save = (await restoreRound(store, game, id).catch(() => null))?.save;
    if (!save) continue;
    if (dealKeyOf(game, save.round) === key || hasPassed(game, save, linkTextOf(game, played))) {
      store.rounds.markRepeat(save);
    }
  }
}
