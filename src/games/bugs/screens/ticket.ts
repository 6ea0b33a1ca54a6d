// What the ticket says of a result.
import type { Ending } from '../../../engine/contract/mode.ts';
import { t } from '../../../messages/t.ts';
import { marksOf } from '../model/modes.ts';
import { foodKinds } from '../model/table.ts';

export function headline({ verdict, facts: { food, wave } }: Ending): string {
  if (verdict === 'ended') return wave ? t('bugs.end.wave', { wave }) : t('bugs.end.over');
  if (verdict === 'lost') return t('bugs.end.lost');
  return t(food === foodKinds.length ? 'bugs.end.perfect' : 'bugs.end.won');
}

export function nextStar({ variant, facts }: Ending): string | null {
  const { fact, needs } = marksOf(variant);
  const earned = needs.findIndex((need) => need > (facts[fact] ?? 0));
  const need = needs[earned];
  if (need === undefined) return null;
  const values = { need, star: String(earned + 1) };
  return fact === 'food' ? t('bugs.nextStar.food', values) : t('bugs.nextStar.score', values);
}
