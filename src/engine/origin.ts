// Where a round came from, and everything that follows from that.
import type { Moment } from './calendar.ts';

/** The date that a daily or a stop belongs to, and the moment at which it was begun. */
interface Dated extends Moment {
  date: string;
}

export type Origin =
  | { kind: 'free' }
  | ({ kind: 'daily' } & Dated)
  /** `text` is empty in release 1's results, which did not keep it. */
  | { kind: 'link'; text: string }
  | { kind: 'station'; number: number }
  | ({ kind: 'ride' } & Dated);

export interface Policy<Of extends Origin = Origin> {
  /** Where it is paused: its route. A place holds one round at a time. */
  place(game: string, origin: Of): string;
  /** Whether link text can hold its deal. One with twists is known by its place instead. */
  linkable: boolean;
  /** Whether its result can stand on a leaderboard. */
  ranks: boolean;
  /** Whether a deal that has had a move before gives an assisted result. */
  secondTry: 'assisted' | 'free';
  /** What Retry deals: whatever the mode says, the very same deal, or the station once more. */
  retry: 'mode' | 'deal' | 'station';
  /** What the ticket leads on to: a fresh deal, the very same one, the next station or the next stop. */
  next: 'fresh' | 'deal' | 'station' | 'stop';
  /** Whether its route opens its ticket once it has been finished. */
  ticket: boolean;
  /** Whether it belongs to a date, and so shows in the calendar and counts for the streak. */
  dated: boolean;
}

const policies: { [Of in Origin as Of['kind']]: Policy<Of> } = {
  free: {
    place: (game) => `${game}/play`,
    linkable: true,
    ranks: true,
    secondTry: 'assisted',
    retry: 'mode',
    next: 'fresh',
    ticket: false,
    dated: false,
  },
  daily: {
    place: (game, { date }) => `${game}/daily/${date}`,
    linkable: true,
    ranks: true,
    secondTry: 'assisted',
    retry: 'deal',
    next: 'deal',
    ticket: true,
    dated: true,
  },
  link: {
    place: (game, { text }) => `${game}/deal/1/${text}`,
    linkable: true,
    ranks: false,
    secondTry: 'assisted',
    retry: 'deal',
    next: 'deal',
    ticket: false,
    dated: false,
  },
  station: {
    place: (game, { number }) => `${game}/line/${number}`,
    linkable: false,
    ranks: false,
    secondTry: 'free',
    retry: 'station',
    next: 'station',
    ticket: false,
    dated: false,
  },
  ride: {
    place: (game, { date }) => `ride/${date}/${game}`,
    linkable: false,
    ranks: false,
    secondTry: 'assisted',
    retry: 'deal',
    next: 'stop',
    ticket: true,
    dated: true,
  },
};

export const policyOf = ({ kind }: Origin): Policy => policies[kind];

export const isDated = (origin: Origin): origin is Origin & Dated => policyOf(origin).dated;

/** The fields of a round or a result that decide its place. */
export interface Placed {
  game: string;
  origin: Origin;
}

/** The place where a round is paused, which is also the route that opens it. */
export const placeOf = ({ game, origin }: Placed): string => policyOf(origin).place(game, origin);

export const isFree = ({ origin }: Pick<Placed, 'origin'>): boolean => origin.kind === 'free';
