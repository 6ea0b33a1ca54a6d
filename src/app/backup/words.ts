import { weekdayOf } from '../../engine/ride.ts';
import { t } from '../../messages/t.ts';
import { formatDate } from '../parts/format.ts';
import { weekOf } from '../screens/progress/streak/week.ts';
import { findGame } from '../shell/catalogue.ts';
import { today } from '../state/now.ts';
import type { Unreadable } from './check.ts';
import type { ImportPlan } from './plan.ts';

const listOf = (parts: string[]) =>
  new Intl.ListFormat(document.documentElement.lang, { style: 'narrow' }).format(parts);

/** A line that names a record that an import leaves out, and says why where that is known. */
export function unreadableText({ kind, number, game, reason }: Unreadable): string {
  const entry = findGame(game ?? '');
  const named = t('import.record', { kind, number });
  const record = game
    ? t('import.recordOf', { record: named, game: entry ? t(entry.name) : game })
    : named;
  return reason ? t('import.recordWhy', { record, reason: t(reason) }) : record;
}

/** Null where nothing is added, but something else changes that has a sentence of its own. */
export function additionsText(plan: ImportPlan): string | null {
  const { additions, updates, removals, ended, conflicts } = plan;
  const counts = [
    ['import.results', additions.results.length],
    ['import.games', additions.saves.length],
    ['import.rides', additions.rides.length],
    ['import.friends', additions.friends.filter(({ removed }) => !removed).length],
    ['import.setAside', additions.damaged.length],
  ] as const;
  const parts = counts.flatMap(([key, count]) => (count ? t(key, { count }) : []));
  if (parts.length) return t('import.adds', { list: listOf(parts) });
  const changes = [updates, removals, ended, conflicts].some(({ length }) => length);
  return changes ? null : t('import.nothing');
}

export function travelText(weekdays: number[]): string {
  const dates = weekOf(today()).filter((date) => weekdays.includes(weekdayOf(date)));
  const names = dates.map((date) => formatDate(date, { weekday: 'short' }));
  return t('import.travel', { days: listOf(names) || '–' });
}
