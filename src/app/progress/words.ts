import { t } from '../../messages/t.ts';
import type { Result } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { formatDay, formatDuration } from '../format.ts';
import { variantLabel } from '../labels.ts';
import type { Group } from './statistics.ts';

export function groupLabel(entry: GameEntry, { id, results }: Group): string {
  if (id === 'station') return t('pages.history.stations');
  if (id === 'ride') return t('pages.history.stops');
  if (id === 'link') return t('pages.history.shared');
  return id === 'other' ? t('core.mode.other') : variantLabel(entry, results[0]!.variant);
}

/** The small print of a result's row: when, where, how long, and whether with help. */
export function detailsOf({ finishedAt, origin, assisted, activeMs }: Result): string {
  return t('pages.result.details', {
    day: formatDay(finishedAt),
    origin: origin.kind,
    station: origin.kind === 'station' ? origin.number : 0,
    assisted: String(assisted),
    time: formatDuration(activeMs),
  });
}

export const versus = ([first, second]: [string, string | null]): string =>
  second === null
    ? t('pages.result.againstComputer', { first })
    : t('pages.result.against', { first, second });
