// `friends`: Home and the week's table, on devices with one friend and with fifty.
import { dateOf } from '../../src/engine/calendar.ts';
import { daysUntil } from '../../src/app/screens/friends/week.ts';
import { now } from '../../src/platform/clock.ts';
import { backupOf, pastResults } from '../support/history.ts';
import { compareDevices } from './devices.ts';

const MEETINGS = 100;

function backupWith(count: number) {
  const until = dateOf(now());
  const stars = (friend) => daysUntil(until).map((date, day) => [date, (friend + day) % 16]);
  const friends = Array.from({ length: count }, (_, friend) => ({
    id: `${friend}`.padStart(8, 'a'),
    changedAt: Date.now(),
    name: `Friend ${friend}`,
    week: { until, stars: Object.fromEntries(stars(friend)) },
  }));
  const meetings = friends.flatMap(({ id }) =>
    Array.from({ length: MEETINGS }, (_, on) => ({
      friend: id,
      on: `${on}`,
      lead: 'level',
      at: 1,
    })),
  );
  return backupOf({ results: pastResults(7), friends, meetings });
}

export default () =>
  compareDevices('By friends known', [1, 50], backupWith, [
    { name: 'Home, with its streak and place', route: '#/', ready: '[data-stat=streak]' },
    { name: 'The week’s table', route: '#/friends', ready: 'tbody tr' },
  ]);
