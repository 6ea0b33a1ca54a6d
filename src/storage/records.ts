// The shape of everything that is stored, and of the same records in a backup: format 3.
import * as v from 'valibot';
import { isDate } from '../engine/calendar.ts';
import { verdicts } from '../engine/contract/rules.ts';
import { originSchema, trialSchema } from '../engine/origin.ts';
import type { Entry } from '../engine/replay.ts';
import { riderSchema } from '../engine/rider.ts';
import { flag, nameSchema, recordOf, timeSchema, whole, zoneSchema } from '../engine/schema.ts';

/** The version of the database and of backups. To raise it, add a step to migrations.ts. */
export const FORMAT = 3;

const KEY_LENGTH = 80;

/** More than a link holds, since a guest's round travels in none. */
export const MOST_LOG_TEXT = 50_000;

/** An id or a key: short, and safe to put in a route or a key range. */
export const keySchema = v.pipe(v.string(), v.maxLength(KEY_LENGTH), v.regex(/^[\w/-]+$/));

export const optionsSchema = recordOf(keySchema, nameSchema);

/** The two sides of a match. The computer's seat is null. */
export const playersSchema = v.strictTuple([nameSchema, v.nullable(nameSchema)]);

export const entrySchema = v.object({ action: v.unknown(), activeMs: whole() });
export const logSchema = v.array(entrySchema);

/** A result as a leaderboard or a link shows it. */
const scoreFields = {
  name: nameSchema,
  verdict: v.picklist(verdicts),
  facts: recordOf(keySchema, whole()),
  marks: v.optional(v.strictTuple([whole(), whole(), whole()])),
  assisted: v.boolean(),
  activeMs: whole(),
};

/** Somebody else's result. */
const scoreSchema = v.object({
  ...scoreFields,
  /** Links from releases 1 and 2 have none. */
  rider: v.exactOptional(riderSchema),
  /** Their moves, as a link holds them. They are kept only once they have given this result. */
  log: v.exactOptional(v.pipe(v.string(), v.maxLength(MOST_LOG_TEXT))),
  /** Their own deal, at a station that differs from try to try. */
  deal: v.optional(v.unknown()),
  /** It was played on this phone. */
  guest: flag,
});

/** What a round hands on to its result. */
const sharedFields = {
  id: keySchema,
  game: keySchema,
  variant: keySchema,
  origin: originSchema,
  /** Friends' results on the same deal. */
  challenges: v.array(scoreSchema),
  /** It is no further win: it took over the moves of a deal that was won, or its stop had counted. */
  practice: flag,
};

export const roundSchema = v.object({
  ...sharedFields,
  rulesVersion: whole(1),
  deal: v.unknown(),
  /** What it was dealt with, for dealing another like it. */
  options: optionsSchema,
  /** A move had been made on this deal before, so the result will be assisted. */
  repeat: v.boolean(),
  openedAt: timeSchema,
});

export const resultSchema = v.object({
  ...scoreFields,
  ...sharedFields,
  players: v.optional(playersSchema),
  finishedAt: timeSchema,
  /** The minutes that the local clock was ahead of UTC then. */
  zone: zoneSchema,
  /** Higher than that of every result which the device knew of then. See `results/order.ts`. */
  order: whole(),
  // Release 1's results lack these four.
  rulesVersion: v.optional(whole(1)),
  deal: v.optional(v.unknown()),
  options: v.optional(optionsSchema),
  /** The same for every try at one deal, whatever its origin. */
  dealKey: v.optional(keySchema),
  /** When it was last shared. A friend's answer is compared with the result that was sent. */
  sentAt: v.exactOptional(timeSchema),
});

/** A first try at an Express puzzle. */
export const attemptSchema = v.object({
  ...v.pick(resultSchema, ['id', 'game', 'finishedAt', 'zone', 'order']).entries,
  ...trialSchema.entries,
  stars: v.picklist([0, 1, 2, 3]),
  ms: whole(),
});

/** The tombstone of a result that was deleted, or of an Express puzzle that was given up. */
export const deletedSchema = v.object({
  ...v.pick(resultSchema, ['id', 'game', 'finishedAt', 'order']).entries,
  /** Where an import took the result away, its day still counts for the streak. */
  play: v.optional(v.object({ at: timeSchema, zone: zoneSchema })),
  /** The rating never forgets a try. */
  attempt: v.optional(v.omit(attemptSchema, ['id', 'game', 'finishedAt', 'order'])),
});

/** A friend's ticket for a ride: each stop's stars in the ride's order, or null if it was skipped. */
const rivalSchema = v.object({
  name: nameSchema,
  rider: v.exactOptional(riderSchema),
  stars: v.array(v.nullable(whole(0, 3))),
});

const dateSchema = v.custom<string>(isDate);

export const rideNoteSchema = v.object({
  date: dateSchema,
  /** Games. */
  skipped: v.array(keySchema),
  rivals: v.array(rivalSchema),
});

/** The stars of a friend's latest rides, by date. Of the days after `until`, nothing is known. */
const weekSchema = v.object({ until: dateSchema, stars: recordOf(dateSchema, whole(0, 15)) });

/** A friend, or a change to one. */
export const friendSchema = v.object({
  /** See `friendIdOf`. */
  id: keySchema,
  changedAt: timeSchema,
  /** The name that they last sent. */
  name: v.exactOptional(nameSchema),
  /** What the player has renamed them to. */
  nickname: v.exactOptional(nameSchema),
  heardAt: v.exactOptional(timeSchema),
  week: v.exactOptional(weekSchema),
  /** The record stays, so that an older backup does not bring them back. */
  removed: v.exactOptional(v.boolean()),
});

/** How the player did against a friend `on` one deal, ride or duel. */
export const meetingSchema = v.object({
  friend: keySchema,
  on: keySchema,
  lead: v.picklist(['ahead', 'level', 'behind']),
  at: timeSchema,
});

/** A record that could not be read, kept as text so that any backup can carry it. */
export const damagedSchema = v.object({ id: keySchema, what: nameSchema, text: v.string() });

export type Score = v.InferOutput<typeof scoreSchema>;
export type Round = v.InferOutput<typeof roundSchema>;
export type Result = v.InferOutput<typeof resultSchema>;
export type Attempt = v.InferOutput<typeof attemptSchema>;
export type Deleted = v.InferOutput<typeof deletedSchema>;
export type Rival = v.InferOutput<typeof rivalSchema>;
export type RideNote = v.InferOutput<typeof rideNoteSchema>;
export type Week = v.InferOutput<typeof weekSchema>;
export type Friend = v.InferOutput<typeof friendSchema>;
export type Meeting = v.InferOutput<typeof meetingSchema>;
export type Lead = Meeting['lead'];
export type Damaged = v.InferOutput<typeof damagedSchema>;

/** A round with its log: all that it takes to carry on. */
export interface Save {
  round: Round;
  log: Entry[];
}

/** A result with its log, where that is still kept. */
export type Finished = Result & { log?: Entry[] };

/**
 * A result has its round's id, but a backup lets one round be finished on two devices. This id
 * tells those endings apart. A result is stored under it when its own id is taken.
 */
export function endingId({ id, finishedAt }: Pick<Result, 'id' | 'finishedAt'>): string {
  const ending = `_${finishedAt.toString(36)}`;
  return id.endsWith(ending) ? id : (id + ending).slice(-KEY_LENGTH);
}
