import { t } from '../../messages/t.ts';
import { findGame } from '../catalogue.ts';
import type { Unreadable } from './check.ts';
import type { ImportPlan } from './plan.ts';

/** A line that names a record that an import leaves out, and says why where that is known. */
export function unreadableText({ kind, number, game, reason }: Unreadable): string {
  const entry = findGame(game ?? '');
  const named = t('pages.import.record', { kind, number });
  const record = game
    ? t('pages.import.recordOf', { record: named, game: entry ? t(entry.name) : game })
    : named;
  return reason ? t('pages.import.recordWhy', { record, reason: t(reason) }) : record;
}

/** Null where nothing is added, but something else changes that has a sentence of its own. */
export function additionsText({ additions, updates, ended, conflicts }: ImportPlan): string | null {
  const counts = [
    ['pages.import.results', additions.results.length],
    ['pages.import.games', additions.saves.length],
    ['pages.import.rides', additions.rides.length],
    ['pages.import.setAside', additions.damaged.length],
  ] as const;
  const parts = counts.flatMap(([key, count]) => (count ? t(key, { count }) : []));
  if (parts.length) {
    const list = new Intl.ListFormat(document.documentElement.lang, { style: 'narrow' }).format(
      parts,
    );
    return t('pages.import.adds', { list });
  }
  return updates.length || ended.length || conflicts.length ? null : t('pages.import.nothing');
}
