// Where a round came from, and everything that follows from that.
import type { Daily } from './daily.ts';

export type Origin =
  | { kind: 'free' }
  | ({ kind: 'daily' } & Daily)
  /** `text` is empty in release 1's results, which did not keep it. */
  | { kind: 'link'; text: string }
  | { kind: 'station'; number: number };

export interface Policy<Of extends Origin = Origin> {
  /** Where it is paused: its route, after the game's id. A place holds one round at a time. */
  place(origin: Of): string;
  /** Whether its result can stand on a leaderboard. */
  ranks: boolean;
  /** Whether a deal that has been seen before gives an assisted result. */
  secondTry: 'assisted' | 'free';
  /** What Retry deals: whatever the mode says, the very same deal, or the station once more. */
  retry: 'mode' | 'deal' | 'station';
  /** What the ticket leads on to: a fresh deal, the very same one, or the next station. */
  next: 'fresh' | 'deal' | 'station';
  /** Whether its route opens its ticket once it has been finished. */
  ticket: boolean;
  /** Whether finishing it counts for the streak. */
  streak: boolean;
}

const policies: { [Of in Origin as Of['kind']]: Policy<Of> } = {
  free: {
    place: () => 'play',
    ranks: true,
    secondTry: 'assisted',
    retry: 'mode',
    next: 'fresh',
    ticket: false,
    streak: false,
  },
  daily: {
    place: ({ date }) => `daily/${date}`,
    ranks: true,
    secondTry: 'assisted',
    retry: 'deal',
    next: 'deal',
    ticket: true,
    streak: true,
  },
  link: {
    place: ({ text }) => `deal/1/${text}`,
    ranks: false,
    secondTry: 'assisted',
    retry: 'deal',
    next: 'deal',
    ticket: false,
    streak: false,
  },
  station: {
    place: ({ number }) => `line/${number}`,
    ranks: false,
    secondTry: 'free',
    retry: 'station',
    next: 'station',
    ticket: false,
    streak: false,
  },
};

export const policyOf = ({ kind }: Origin): Policy => policies[kind];

/** A round or a result, as far as its place goes. */
export interface Placed {
  game: string;
  origin: Origin;
}

/** The place where a round is paused, which is also the route that opens it. */
export const placeOf = ({ game, origin }: Placed): string =>
  `${game}/${policyOf(origin).place(origin)}`;

export const isFree = ({ origin }: Pick<Placed, 'origin'>): boolean => origin.kind === 'free';

/** The dates and starting times of the results that count for the streak. */
export const streakDays = (results: readonly Pick<Placed, 'origin'>[]): Daily[] =>
  results.flatMap(({ origin }) => (policyOf(origin).streak && 'date' in origin ? origin : []));
