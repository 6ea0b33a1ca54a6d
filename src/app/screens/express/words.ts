import { rankAt } from '../../../engine/ranks.ts';
import { isProvisional, type Rating } from '../../../engine/rating.ts';
import { t } from '../../../messages/t.ts';

/** A rating in a few words, such as "1240 · Conductor". */
export function describeRating(rating: Rating): string {
  const { points, count } = rating;
  if (!count) return t('express.noRating');
  return `${points} · ${t(isProvisional(rating) ? 'express.settling' : rankAt(points).rank.name)}`;
}
