import type { Ending } from '../../engine/mode.ts';
import { t } from '../../messages/t.ts';
import type { Fact } from './rules.ts';
import { goalOf } from './words.ts';

export function headline({ verdict, facts: { moves, best, passengers } }: Ending<Fact>): string {
  if (verdict !== 'won') return t('pages.flood.headline.lost');
  const key = moves > best ? 'pages.flood.headline.won' : 'pages.flood.headline.perfect';
  return t(key, { moves, goal: goalOf(passengers) });
}

export function nextStar({ verdict, facts: { moves, best } }: Ending<Fact>): string | null {
  if (verdict !== 'won') return t('pages.flood.nextStar.first', { moves });
  const over = moves - best;
  if (over > 1) return t('pages.flood.nextStar.second', { fewer: over - 1 });
  return over === 1 ? t('pages.flood.nextStar.third') : null;
}
