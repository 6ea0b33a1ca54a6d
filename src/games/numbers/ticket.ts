/** What the ticket says of a finished round. */
import type { Ending } from '../../engine/mode.ts';
import { t } from '../../messages/t.ts';
import { levels, MARKS } from './levels.ts';

export function headline({ variant, facts: { generates = 0, left, gems, undos, hints } }: Ending) {
  if (left) return t('pages.numbers.headline.lost', { left });
  if (variant !== 'station') return t('pages.numbers.headline.won', { generates });
  if (gems) return t('pages.numbers.headline.gems');
  return t(undos || hints ? 'pages.numbers.headline.cleared' : 'pages.numbers.headline.clean');
}

export function nextStar({ variant, verdict, facts, marks }: Ending): string | null {
  if (verdict !== 'won') return t('pages.numbers.next.first');
  if (variant === 'station') {
    if (facts.hints) return t('pages.numbers.next.noHint');
    return facts.undos ? t('pages.numbers.next.noUndo') : null;
  }
  const [, two, three] = marks ?? MARKS[levels.find((level) => level === variant) ?? 'custom'];
  const generates = facts.generates ?? 0;
  if (generates > two) return t('pages.numbers.next.second', { most: two });
  return generates > three ? t('pages.numbers.next.third', { most: three }) : null;
}
