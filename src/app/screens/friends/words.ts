import { daysBetween } from '../../../engine/calendar.ts';
import { t } from '../../../messages/t.ts';
import type { Friend } from '../../../storage/records.ts';
import { today } from '../../state/now.ts';

export const nameOfFriend = ({ nickname, name }: Friend): string =>
  nickname || name || t('friends.unnamed');

/** How fresh a row is: by the last day that their week covers. */
export const freshnessOf = ({ week }: Friend): string =>
  week
    ? t('friends.asOf', { days: Math.max(0, daysBetween(week.until, today())) })
    : t('friends.noWeek');
