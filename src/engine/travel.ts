// The weekdays on which a player travels, as a history of choices in order of date.
import { addDays } from './calendar.ts';

/** A choice of weekdays, with Monday as 0. It holds from its date until the next choice. */
export interface TravelDays {
  from: string;
  weekdays: number[];
}

type History = readonly TravelDays[];

/** What holds before the first choice. */
const MONDAY_TO_FRIDAY = [0, 1, 2, 3, 4];

export const weekdaysOn = (history: History, date: string): number[] =>
  history.findLast(({ from }) => from <= date)?.weekdays ?? MONDAY_TO_FRIDAY;

/** The shortest history that gives `weekdaysAt`, which may change only on these dates. */
function historyOf(dates: string[], weekdaysAt: (date: string) => number[]): TravelDays[] {
  const history: TravelDays[] = [];
  for (const from of [...new Set(dates)].sort()) {
    const weekdays = weekdaysAt(from);
    if (String(weekdays) !== String(weekdaysOn(history, from))) history.push({ from, weekdays });
  }
  return history;
}

const datesOf = (history: History) => history.map(({ from }) => from);

/** The history of a new player, who travels on every day but those of the weekend. */
export const travelWithout = (weekend: readonly number[]): TravelDays[] =>
  historyOf(['1970-01-01'], () => [0, 1, 2, 3, 4, 5, 6].filter((day) => !weekend.includes(day)));

/** Choices dated after this one, by a clock that was wrong, are dropped so that they cannot undo it. */
export const withChoice = (history: History, choice: TravelDays): TravelDays[] =>
  historyOf([...datesOf(history), choice.from], (date) =>
    date < choice.from ? weekdaysOn(history, date) : choice.weekdays,
  );

/** A date is a travel day only where both histories say so. */
export const kinderOf = (one: History, other: History): TravelDays[] =>
  historyOf([...datesOf(one), ...datesOf(other)], (date) =>
    weekdaysOn(one, date).filter((day) => weekdaysOn(other, date).includes(day)),
  );

/** The same history, except that none of these dates is a travel day. */
export const restingOn = (history: History, dates: readonly string[]): TravelDays[] =>
  historyOf([...datesOf(history), ...dates, ...dates.map((date) => addDays(date, 1))], (date) =>
    dates.includes(date) ? [] : weekdaysOn(history, date),
  );
