import type { GameEntry } from '../../../engine/contract/entry.ts';
import { t } from '../../../messages/t.ts';
import type { Result } from '../../../storage/records.ts';
import { formatDay, formatDuration } from '../../parts/format.ts';
import { variantLabel, roundLabel } from '../../parts/labels.ts';
import { isFreePlay } from '../../round/origins/free.ts';
import { isMode, type Group } from './statistics.ts';

export function groupLabel(entry: GameEntry, { id, results }: Group): string {
  return isMode(id) ? variantLabel(entry, results[0]!.variant) : t(id);
}

/** The small print of a result's row: when, where, how long, and whether with help. */
export function detailsOf(entry: GameEntry, result: Result): string {
  const { finishedAt, origin, assisted, activeMs } = result;
  const where = isFreePlay({ origin }) ? [] : [roundLabel(entry, result)];
  return t('result.details', {
    day: [formatDay(finishedAt), ...where].join(' · '),
    assisted: String(assisted),
    time: formatDuration(activeMs),
  });
}

export const versus = ([first, second]: [string, string | null]): string =>
  second === null ? t('result.againstComputer', { first }) : t('result.against', { first, second });
