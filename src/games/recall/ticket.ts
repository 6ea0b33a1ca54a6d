import type { Ending } from '../../engine/mode.ts';
import { t } from '../../messages/t.ts';
import { modes } from './deal.ts';
import { setStars, starMarks } from './marks.ts';

export const headline = ({ variant, facts }: Ending): string =>
  variant === 'station'
    ? t('pages.recall.headline.station', { stars: String(setStars(facts)) })
    : t('pages.recall.headline.climb', { digits: facts.score ?? 0 });

export function nextStar({ variant, facts }: Ending): string | null {
  const { score = 0, asked = 3 } = facts;
  if (variant === 'station') {
    const earned = setStars(facts);
    const right = Math.ceil(((earned + 1) * asked) / 3);
    return earned < 3
      ? t('pages.recall.nextStar.station', { right, earned: String(earned) })
      : null;
  }
  const mode = modes.find((mode) => mode === variant);
  const marks: readonly number[] = (mode && starMarks[mode]) ?? [];
  const earned = marks.findIndex((mark) => score < mark);
  return earned < 0
    ? null
    : t('pages.recall.nextStar.climb', { digits: marks[earned]!, earned: String(earned) });
}
