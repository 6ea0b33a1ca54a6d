import { addDays } from '../../engine/calendar.ts';
import type { Day } from '../../storage/results/days.ts';

/** Whether several days have been played since the last export, and the first was a week ago. */
export function isBackupDue(days: readonly Day[], exportedOn: string, today: string): boolean {
  const since = days.filter(({ date, plays }) => plays.length && date > exportedOn);
  const weekStart = addDays(today, -6);
  return since.length > 1 && since.some(({ date }) => date <= weekStart);
}
