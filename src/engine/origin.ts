// Where a round came from. Each kind has its schema here, and its module in `app/round/origins`.
import * as v from 'valibot';
import { isDate } from './calendar.ts';
import { HIGHEST_RATING } from './rating.ts';
import { riderSchema, type Sender } from './rider.ts';
import { flag, nameSchema, timeSchema, whole, zoneSchema } from './schema.ts';

/** The date that a daily or a stop belongs to, and the moment at which it was begun. */
const dated = { date: v.custom<string>(isDate), at: timeSchema, zone: zoneSchema };

/** How far a trip had come when one of its puzzles began. */
const tripSchema = v.object({
  id: nameSchema,
  minutes: whole(),
  usedMs: whole(),
  puzzles: whole(),
});
export type TripSoFar = v.InferOutput<typeof tripSchema>;

/** A puzzle as the rating sees it. */
export const trialSchema = v.object({
  /** A second look has none, and leaves the rating as it is. */
  difficulty: v.exactOptional(whole(0, HIGHEST_RATING)),
  twists: v.pipe(v.array(nameSchema), v.maxLength(10)),
  /** The deal that it is a second look at. */
  look: v.exactOptional(v.string()),
  trip: v.exactOptional(nameSchema),
});
export type Trial = v.InferOutput<typeof trialSchema>;

export const originSchema = v.variant('kind', [
  v.object({ kind: v.literal('free') }),
  v.object({ kind: v.literal('daily'), ...dated }),
  v.object({ kind: v.literal('ride'), ...dated }),
  // `text` is empty in release 1's results, which did not keep it. `version` is left out for 1.
  v.object({ kind: v.literal('link'), text: v.string(), version: v.exactOptional(v.literal(2)) }),
  v.object({ kind: v.literal('station'), number: whole(1) }),
  v.object({ kind: v.literal('first'), number: v.literal(1) }),
  /** A guest's try at the deal of the result `of`. */
  v.object({ kind: v.literal('guest'), key: nameSchema, of: nameSchema, name: nameSchema }),
  v.object({
    kind: v.literal('duel'),
    code: nameSchema,
    /** The id that this phone's player has in it. */
    own: riderSchema,
    /** The friend sent its first link. */
    invited: v.boolean(),
    /** Unknown until somebody has answered. */
    friend: v.exactOptional(v.object({ rider: riderSchema, name: nameSchema })),
    /** The player has sent their move, and the next is the friend's. */
    waiting: v.boolean(),
  }),
  v.object({
    kind: v.literal('express'),
    ...trialSchema.entries,
    trip: v.exactOptional(tripSchema),
    /** The player's rating and aim as it was dealt. */
    rating: whole(),
    provisional: flag,
    aim: v.exactOptional(nameSchema),
    /** From More like these: the one twist to serve, or '' for none. */
    only: v.exactOptional(nameSchema),
    /** A further try, which is not rated. */
    retry: flag,
  }),
]);

export type Origin = v.InferOutput<typeof originSchema>;

/** What the store needs to know of a kind of origin. */
export interface Policy<Of extends Origin = Origin> {
  /** Where it is paused: its route. A place holds one round at a time. */
  place(game: string, origin: Of): string;
  /** Its result can stand on a leaderboard. */
  ranks?: boolean;
  /** Its route opens its ticket once it has been finished. */
  ticket?: boolean;
  /** It is a stop of its date's ride. */
  onRide?: boolean;
  /** Its round counts as unfinished from the start. Any other is only a look until its first move. */
  keptUnplayed?: boolean;
  /** The friend whom it is played against. */
  opponent?(origin: Of): Sender | undefined;
  /** What the rating makes of it. Left out, or undefined, it takes no notice. */
  trial?(origin: Of): Trial | undefined;
}

export type PolicyOf = (origin: Origin) => Policy;

/** The fields of a round or a result that decide its place. */
export interface Placed {
  game: string;
  origin: Origin;
}

/** Whether it belongs to a date, and so shows in the calendar. */
export const isDated = (origin: Origin): origin is Extract<Origin, { date: string }> =>
  'date' in origin;

/** The station of its game's line that it counts for, if any. */
export const stationOf = (origin: Origin): number | undefined =>
  'number' in origin ? origin.number : undefined;
