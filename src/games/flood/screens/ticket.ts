import type { Options } from '../../../engine/contract/game.ts';
import type { Ending } from '../../../engine/contract/mode.ts';
import type { Label } from '../../../messages/phrase.ts';
import { t } from '../../../messages/t.ts';
import { goalOf } from '../board/words.ts';
import { isDuelMode } from '../model/duel/modes.ts';

function duelHeadline({ verdict, players }: Ending): string {
  if (verdict === 'tied') return t('match.headline.tie');
  if (!players) return t(verdict === 'won' ? 'flood.duel.won' : 'flood.duel.lost');
  const [first, second] = players;
  if (second !== null)
    return t('match.headline.winner', { name: verdict === 'won' ? first : second });
  const name = t('match.computer');
  return t(verdict === 'won' ? 'match.headline.beaten' : 'match.headline.lost', { name });
}

/** The computer that a win has earned the player a go at. */
const STRONGER = new Map<string, { label: Label; options: Options }>([
  ['easy', { label: 'match.normal', options: { mode: 'computer', strength: 'normal' } }],
  ['normal', { label: 'match.master', options: { mode: 'computer', strength: 'master' } }],
]);

export const offer = ({ variant, verdict }: Ending) =>
  (verdict === 'won' && STRONGER.get(variant)) || null;

export function headline(ending: Ending): string {
  const { variant, verdict, facts } = ending;
  if (isDuelMode(variant)) return duelHeadline(ending);
  const { moves = 0, best, passengers } = facts;
  if (variant === 'second-look') return t('flood.look.headline', { verdict });
  if (verdict !== 'won') return t('flood.headline.lost');
  if (moves === best) return t('flood.headline.perfect', { moves });
  return t('flood.headline.won', { moves, goal: goalOf(passengers) });
}

export function nextStar({ variant, verdict, facts }: Ending): string | null {
  const { moves = 0, best = 0 } = facts;
  if (variant === 'second-look') return null;
  if (isDuelMode(variant)) return t('flood.duel.stars');
  if (verdict !== 'won') return t('flood.nextStar.first', { moves });
  const over = moves - best;
  if (over > 1) return t('flood.nextStar.second', { fewer: over - 1 });
  return over === 1 ? t('flood.nextStar.third') : null;
}
