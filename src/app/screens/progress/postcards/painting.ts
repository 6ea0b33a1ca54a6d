// How far each month's postcard is painted. A day that counts for the streak paints one piece.
import { addDays } from '../../../../engine/calendar.ts';
import type { Day } from '../../../../storage/results/days.ts';
import { PIECES, type Piece } from './card.ts';

export interface Painting {
  /** Like 2027-01. */
  month: string;
  pieces: number;
}

const monthOf = (date: string) => date.slice(0, 7);

/** As for the streak, a date more than two days ahead was played by a clock that was wrong. */
const countedOf = (days: readonly Day[], today: string) =>
  days.flatMap(({ date, plays }) => (plays.length && date <= addDays(today, 2) ? date : []));

function paintingOf(counted: readonly string[], month: string): Painting {
  const played = counted.filter((date) => monthOf(date) === month).length;
  return { month, pieces: Math.min(played, PIECES.length) };
}

export const isFinished = ({ pieces }: Painting): boolean => pieces === PIECES.length;

/** This month's postcard, and then that of every other month played, the latest first. */
export function albumOf(days: readonly Day[], today: string): [Painting, ...Painting[]] {
  const counted = countedOf(days, today);
  const others = [...new Set(counted.map(monthOf))].filter((month) => month !== monthOf(today));
  const paint = (month: string) => paintingOf(counted, month);
  return [paint(monthOf(today)), ...others.sort().reverse().map(paint)];
}

export const countFinished = (days: readonly Day[], today: string): number =>
  albumOf(days, today).filter(isFinished).length;

/** The postcard of a date's month, with the piece that the date painted, if it painted one. */
export function paintedOn(
  days: readonly Day[],
  today: string,
  date: string,
): Painting & { piece?: Piece } {
  const counted = countedOf(days, today).filter((other) => monthOf(other) === monthOf(date));
  return { ...paintingOf(counted, monthOf(date)), piece: PIECES[counted.sort().indexOf(date)] };
}

/** What playing paints next: today, or tomorrow once today has counted. It may paint nothing. */
export function outlookOf(days: readonly Day[], today: string) {
  const counted = countedOf(days, today);
  const date = counted.includes(today) ? addDays(today, 1) : today;
  const { month, pieces } = paintingOf(counted, monthOf(date));
  return { date, month, piece: counted.includes(date) ? undefined : PIECES[pieces] };
}
