// What the ticket says of a result.
import type { Ending } from '../../engine/mode.ts';
import { t } from '../../messages/t.ts';
import { marksOf } from './modes.ts';
import { foodKinds } from './table.ts';

export function headline({ verdict, facts: { food, wave } }: Ending): string {
  if (verdict === 'ended')
    return wave ? t('pages.bugs.end.wave', { wave }) : t('pages.bugs.end.over');
  if (verdict === 'lost') return t('pages.bugs.end.lost');
  return t(food === foodKinds.length ? 'pages.bugs.end.perfect' : 'pages.bugs.end.won');
}

export function nextStar({ variant, facts }: Ending): string | null {
  const { fact, needs } = marksOf(variant);
  const earned = needs.findIndex((need) => need > (facts[fact] ?? 0));
  const need = needs[earned];
  if (need === undefined) return null;
  const values = { need, star: String(earned + 1) };
  return fact === 'food'
    ? t('pages.bugs.nextStar.food', values)
    : t('pages.bugs.nextStar.score', values);
}
