// What one more star would take. It promises only what doing so would earn.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import { starsOf } from '../../../engine/contract/mode.ts';
import type { GameScreens } from '../../../engine/contract/module.ts';
import { MOST_ASSISTED_STARS } from '../../../engine/reach.ts';
import { t } from '../../../messages/t.ts';
import type { Result } from '../../../storage/records.ts';
import { kindOf } from '../../round/origins/index.ts';

export function adviceOn(entry: GameEntry, game: GameScreens, result: Result): string | null {
  const stars = starsOf(entry, result);
  if (stars === null || stars === 3) return null;
  if (stars < MOST_ASSISTED_STARS) return game.nextStar(result);

  const mode = entry.modeOf(result.variant);
  const takesFirstTry =
    kindOf(result.origin).secondTry === 'assisted' && !mode.fixed && !mode.tallied;
  if (result.assisted) {
    if (mode.stars(result) !== 3) return t('ticket.betterPlay', { takesFirstTry });
    return t(takesFirstTry ? 'ticket.assistedStars' : 'ticket.cleanTry');
  }
  const advice = game.nextStar(result);
  return advice && takesFirstTry ? t('ticket.onFirstTry', { advice }) : advice;
}
