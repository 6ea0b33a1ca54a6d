import type { Ending } from '../../engine/mode.ts';
import { t } from '../../messages/t.ts';
import { goalOf } from './words.ts';

export function headline({ verdict, facts: { moves = 0, best, passengers } }: Ending): string {
  if (verdict !== 'won') return t('pages.flood.headline.lost');
  if (moves === best) return t('pages.flood.headline.perfect', { moves });
  return t('pages.flood.headline.won', { moves, goal: goalOf(passengers) });
}

export function nextStar({ verdict, facts: { moves = 0, best = 0 } }: Ending): string | null {
  if (verdict !== 'won') return t('pages.flood.nextStar.first', { moves });
  const over = moves - best;
  if (over > 1) return t('pages.flood.nextStar.second', { fewer: over - 1 });
  return over === 1 ? t('pages.flood.nextStar.third') : null;
}
