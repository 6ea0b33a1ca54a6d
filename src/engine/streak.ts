// The streak, worked out from when days were played. Days here are counted from 1970-01-01.
import { addDays, dateOf, DAY_MS, daysBetween, openDate, type Moment } from './calendar.ts';
import { restingOn, weekdaysOn, type TravelDays } from './travel.ts';

/** A day off is earned by this many days played, and this many can be in hand. */
export const DAYS_OFF = { every: 5, most: 2 };

/** How a date stands. An `open` one is a travel day that can still be played. */
export type Mark = 'played' | 'covered' | 'missed' | 'rest' | 'open';

export interface Streak {
  days: number;
  best: number;
  daysOff: number;
  /** The travel days that were not played and broke nothing, thanks to a day off or a flight. */
  forgiven: string[];
  markOf(date: string): Mark;
}

const dayOf = ({ at, zone }: Moment) => Math.floor((at + zone * 60_000) / DAY_MS);
const dayOfDate = (date: string) => daysBetween('1970-01-01', date);
const dateOfDay = (day: number) => addDays('1970-01-01', day);

/**
 * Every finished round counts for one date, and its play is a moment on that date. A round that
 * belongs to a date counts for it if it was begun on it, or finished before it closed. Any other
 * counts for the date on which it was finished.
 */
export function playOf(finished: Moment, begun?: Moment & { date: string }): Moment {
  if (!begun) return finished;
  if (dateOf(begun) === begun.date) return { at: begun.at, zone: begun.zone };
  if (openDate(finished) > begun.date) return finished;
  const { at, zone } = finished;
  const start = dayOfDate(begun.date) * DAY_MS - zone * 60_000;
  return { at: Math.min(Math.max(at, start), start + DAY_MS - 1), zone };
}

export function streakOf(
  plays: readonly Moment[],
  travel: readonly TravelDays[],
  now: Moment,
): Streak {
  const firstOpen = dayOfDate(openDate(now));
  // 1970 began on a Thursday.
  const travels = (day: number) => weekdaysOn(travel, dateOfDay(day)).includes((day + 3) % 7);

  /** The closed travel days strictly between two moments' dates, as far as they can matter. */
  function travelDays(from: Moment, to: Moment): number[] {
    const found = [];
    const end = Math.min(dayOf(to), firstOpen);
    // Another time zone can take two days off either end.
    for (let day = dayOf(from) + 1; day < end && found.length <= DAYS_OFF.most + 4; day++) {
      if (travels(day)) found.push(day);
    }
    return found;
  }

  /** A flight east can skip a local date, so either end's time zone may be the judge. */
  function missedBetween(earlier: Moment[], later: Moment[], unplayed: number[]): number[] {
    let fewest = unplayed;
    for (const from of fewest.length ? earlier : []) {
      for (const to of later) {
        for (const zone of from.zone === to.zone ? [] : [from.zone, to.zone]) {
          const missed = travelDays({ ...from, zone }, { ...to, zone });
          if (missed.length < fewest.length) fewest = missed;
        }
      }
    }
    return fewest;
  }

  const played = new Map<number, Moment[]>();
  for (const play of plays) {
    const day = dayOf(play);
    // After a flight west a day played can be ahead of today. Further ahead, the clock was wrong.
    if (day <= dayOf(now) + 2) played.set(day, [...(played.get(day) ?? []), play]);
  }

  const [covered, forgiven] = [new Set<number>(), new Set<number>()];
  let [days, best, daysOff, total] = [0, 0, 0, 0];
  let last: Moment[] | undefined;
  function passTo(next: Moment[]) {
    const unplayed = last ? travelDays(last[0]!, next[0]!) : [];
    const missed = last ? missedBetween(last, next, unplayed) : [];
    for (const day of missed.slice(0, daysOff)) covered.add(day);
    if (missed.length > daysOff) days = 0;
    else for (const day of unplayed) forgiven.add(day);
    daysOff = Math.max(0, daysOff - missed.length);
    last = next;
  }
  for (const [, moments] of [...played].sort(([a], [b]) => a - b)) {
    passTo(moments);
    best = Math.max(best, ++days);
    if (++total % DAYS_OFF.every === 0) daysOff = Math.min(DAYS_OFF.most, daysOff + 1);
  }
  passTo([now]);

  function markOf(date: string): Mark {
    const day = dayOfDate(date);
    if (played.has(day)) return 'played';
    if (covered.has(day)) return 'covered';
    if (forgiven.has(day) || !travels(day)) return 'rest';
    return day < firstOpen ? 'missed' : 'open';
  }
  return { days, best, daysOff, forgiven: [...forgiven].map(dateOfDay), markOf };
}

/**
 * Travel days under which these plays give no less than any of the `earned` streaks. More days
 * played move the days on which a day off is earned, so a day that was covered might not be any
 * more. Such a day stops being a travel day.
 */
export function keepEarned(
  earned: readonly Streak[],
  plays: readonly Moment[],
  travel: TravelDays[],
  now: Moment,
): TravelDays[] {
  const { days, best, markOf } = streakOf(plays, travel, now);
  const lost = earned
    .filter((streak) => streak.days > days || streak.best > best)
    .flatMap(({ forgiven }) => forgiven.filter((date) => markOf(date) === 'missed'));
  return lost.length ? keepEarned(earned, plays, restingOn(travel, lost), now) : travel;
}
