import type { Ending } from '../../../engine/contract/mode.ts';
import { t } from '../../../messages/t.ts';
import { climbStars, rightAnswersFor, setStars, starMarks } from '../model/marks.ts';

const endsSet = ({ variant }: Ending) => variant === 'station' || variant === 'express';

export const headline = (ending: Ending): string =>
  endsSet(ending)
    ? t('recall.headline.station', { stars: String(setStars(ending.variant, ending.facts)) })
    : t('recall.headline.climb', { digits: ending.facts.score ?? 0 });

export function nextStar(ending: Ending): string | null {
  const { variant, facts } = ending;
  const { score = 0, asked = 3 } = facts;
  const earned = endsSet(ending) ? setStars(variant, facts) : climbStars(variant, score);
  if (earned === null || earned === 3) return null;
  if (!endsSet(ending)) {
    const digits = starMarks.get(variant)![earned];
    return t('recall.nextStar.climb', { digits, earned: String(earned) });
  }
  const right = rightAnswersFor(variant, earned + 1, asked);
  return t('recall.nextStar.station', { right, earned: String(earned) });
}
