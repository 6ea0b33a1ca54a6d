import type { Origin, Placed } from '../../../engine/origin.ts';
import type { Round } from '../../../storage/records.ts';
import type { Store } from '../../../storage/store.ts';
import { daily } from './daily.ts';
import { duel } from './duel.ts';
import { express } from './express.ts';
import { first } from './first-ride.ts';
import { free } from './free.ts';
import { guest } from './guest.ts';
import type { OriginKind } from './kind.ts';
import { link } from './link.ts';
import { ride } from './ride.ts';
import { station } from './station.ts';

/** A game's history lists them in this order. */
const kinds: { [Of in Origin as Of['kind']]: OriginKind<Of> } = {
  free,
  daily,
  express,
  station,
  // Before `ride`, whose route would take `first` for a date.
  first,
  ride,
  link,
  duel,
  guest,
};

export const originKinds: readonly OriginKind[] = Object.values(kinds);

export const kindOf = ({ kind }: Origin): OriginKind => kinds[kind];

/** The place where a round is paused, which is also the route that opens it. */
export const placeOf = ({ game, origin }: Placed): string => kindOf(origin).place(game, origin);

export const isWaiting = ({ origin }: Placed): boolean =>
  kindOf(origin).isWaiting?.(origin) ?? false;

/** The unfinished rounds that the player can go on with, the one played last first. */
export const playableRounds = async (store: Store): Promise<Round[]> =>
  (await store.rounds.paused()).filter((round) => !isWaiting(round));

/** Where Pause and Quit lead from a board. */
export const pausePathOf = ({ game, origin }: Placed): string =>
  kindOf(origin).pausesAt?.(origin) ?? game;

/** What giving up a round that has been played costs, where that is more than its result. */
export const costOfLeaving = ({ origin }: Placed) => kindOf(origin).costOfLeaving?.(origin);
