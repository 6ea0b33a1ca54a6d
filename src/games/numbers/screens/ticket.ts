/** What the ticket says of a finished round. */
import type { Ending } from '../../../engine/contract/mode.ts';
import { t } from '../../../messages/t.ts';
import { levels, MARKS, TRIES } from '../model/levels.ts';

export function headline({ variant, facts: { generates = 0, left, gems, undos, hints } }: Ending) {
  if (variant === 'second-look') return t(left ? 'numbers.look.wrong' : 'numbers.look.right');
  if (left && gems !== undefined) return t('numbers.headline.gemsLeft');
  if (left) return t('numbers.headline.lost', { left });
  if (variant !== 'station' && variant !== 'express') {
    return t('numbers.headline.won', { generates });
  }
  if (gems) return t('numbers.headline.gems');
  return t(undos || hints ? 'numbers.headline.cleared' : 'numbers.headline.clean');
}

export function nextStar({ variant, verdict, facts, marks }: Ending): string | null {
  if (variant === 'second-look') return null;
  if (verdict !== 'won') {
    return t(facts.gems === undefined ? 'numbers.next.first' : 'numbers.next.gems');
  }
  if (variant === 'express' && (facts.hints || facts.tries === TRIES)) {
    return t('numbers.next.secondTry');
  }
  if (variant === 'station' || variant === 'express') {
    if (facts.hints) return t('numbers.next.noHint');
    return facts.undos ? t('numbers.next.noUndo') : null;
  }
  const [, two, three] = marks ?? MARKS[levels.find((level) => level === variant) ?? 'custom'];
  const generates = facts.generates ?? 0;
  if (generates > two) return t('numbers.next.second', { most: two });
  return generates > three ? t('numbers.next.third', { most: three }) : null;
}
