import { t } from '../../messages/t.ts';
import { findGame } from '../catalogue.ts';
import type { Unreadable } from './check.ts';

/** A line that names a record that an import leaves out, and says why where that is known. */
export function unreadableText({ kind, number, game, reason }: Unreadable): string {
  const entry = findGame(game ?? '');
  const named = t('pages.import.record', { kind, number });
  const record = game
    ? t('pages.import.recordOf', { record: named, game: entry ? t(entry.name) : game })
    : named;
  return reason ? t('pages.import.recordWhy', { record, reason: t(reason) }) : record;
}
