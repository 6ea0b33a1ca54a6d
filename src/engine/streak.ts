// The streak, worked out from when days were played. Days here are counted from 1970-01-01.
import { daysBetween, type Moment } from './calendar.ts';

const DAY_MS = 86_400_000;

/** A day off is earned by this many days played, and this many can be in hand. */
export const DAYS_OFF = { every: 5, most: 2 };

/** Monday to Friday, with Monday as 0. */
const WORKING_WEEK = [0, 1, 2, 3, 4];

/** The weekdays on which the player travels, from a date on. */
export interface TravelDays {
  from: string;
  weekdays: number[];
}

export interface Streak {
  days: number;
  best: number;
  daysOff: number;
  /** How a date stands. An `open` one is a travel day that is not over yet. */
  markOf(date: string): 'played' | 'covered' | 'missed' | 'rest' | 'open';
}

const dayOf = ({ at, zone }: Moment) => Math.floor((at + zone * 60_000) / DAY_MS);
const dayOfDate = (date: string) => daysBetween('1970-01-01', date);

/** `history` is in order of date. */
export const weekdaysOn = (history: readonly TravelDays[], date: string): number[] =>
  weekdaysOnDay(history, dayOfDate(date));

const weekdaysOnDay = (history: readonly TravelDays[], day: number) =>
  history.findLast(({ from }) => dayOfDate(from) <= day)?.weekdays ?? WORKING_WEEK;

/** Both histories as one. On the same date, the second one's choice stands. */
export const mergeTravel = (history: readonly TravelDays[], more: readonly TravelDays[]) =>
  [...new Map([...history, ...more].map((choice) => [choice.from, choice])).values()].sort(
    (a, b) => dayOfDate(a.from) - dayOfDate(b.from),
  );

/** `plays` are the moments at which a finished stop or daily was begun on its own date. */
export function streakOf(
  plays: readonly Moment[],
  travel: readonly TravelDays[],
  now: Moment,
): Streak {
  // 1970 began on a Thursday.
  const travels = (day: number) => weekdaysOnDay(travel, day).includes((day + 3) % 7);

  /** The travel days strictly between two days, as far as they can matter. */
  function travelDays(after: number, before: number): number[] {
    const found = [];
    for (let day = after + 1; day < before && found.length <= DAYS_OFF.most; day++) {
      if (travels(day)) found.push(day);
    }
    return found;
  }

  /** A flight east can skip a local date, so either end's time zone may be the judge. */
  function missedBetween(earlier: Moment[], later: Moment[]): number[] {
    let fewest = travelDays(dayOf(earlier[0]!), dayOf(later[0]!));
    for (const from of fewest.length ? earlier : []) {
      for (const to of later) {
        for (const zone of [from.zone, to.zone]) {
          const missed = travelDays(dayOf({ ...from, zone }), dayOf({ ...to, zone }));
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

  const covered = new Set<number>();
  let [days, best, daysOff, total] = [0, 0, 0, 0];
  let last: Moment[] | undefined;
  function passTo(next: Moment[]) {
    const missed = last ? missedBetween(last, next) : [];
    for (const day of missed.slice(0, daysOff)) covered.add(day);
    if (missed.length > daysOff) days = 0;
    daysOff = Math.max(0, daysOff - missed.length);
    last = next;
  }
  for (const [, moments] of [...played].sort(([a], [b]) => a - b)) {
    passTo(moments);
    best = Math.max(best, ++days);
    if (++total % DAYS_OFF.every === 0) daysOff = Math.min(DAYS_OFF.most, daysOff + 1);
  }
  passTo([now]);

  function markOf(date: string) {
    const day = dayOfDate(date);
    if (played.has(day)) return 'played';
    if (covered.has(day)) return 'covered';
    if (!travels(day)) return 'rest';
    return day < dayOf(now) ? 'missed' : 'open';
  }
  return { days, best, daysOff, markOf };
}
