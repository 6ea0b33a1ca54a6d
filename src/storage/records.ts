// The shape of everything that is stored, and of the same records in a backup: format 2.
import * as v from 'valibot';
import { isDate } from '../engine/calendar.ts';
import type { Origin } from '../engine/origin.ts';
import type { Schema } from '../engine/parse.ts';
import type { Entry } from '../engine/replay.ts';
import { verdicts } from '../engine/rules.ts';
import { nameSchema, recordOf, whole } from '../engine/schema.ts';

/** The version of the database and of backups. To raise it, add a step to migrations.ts. */
export const FORMAT = 2;

const KEY_LENGTH = 80;

/** An id or a key: short, and safe to put in a route or a key range. */
export const keySchema = v.pipe(v.string(), v.maxLength(KEY_LENGTH), v.regex(/^[\w/-]+$/));

/** Milliseconds since 1970, up to the year 9000. */
export const LAST_TIME = 2.2e14;
const timeSchema = whole(0, LAST_TIME);

export const optionsSchema = recordOf(keySchema, nameSchema);

const originSchema: Schema<Origin> = v.union([
  v.object({ kind: v.literal('free') }),
  v.object({
    kind: v.picklist(['daily', 'ride']),
    date: v.custom<string>(isDate),
    at: timeSchema,
    zone: whole(-1440, 1440),
  }),
  v.object({ kind: v.literal('link'), text: v.string() }),
  v.object({ kind: v.literal('station'), number: whole(1) }),
]);

/** The two sides of a match. The computer's seat is null. */
export const playersSchema = v.strictTuple([nameSchema, v.nullable(nameSchema)]);

/** A result as a leaderboard or a link shows it. */
const scoreFields = {
  name: nameSchema,
  verdict: v.picklist(verdicts),
  facts: recordOf(keySchema, whole()),
  marks: v.optional(v.strictTuple([whole(), whole(), whole()])),
  assisted: v.boolean(),
  activeMs: whole(),
};
const scoreSchema = v.object(scoreFields);

/** What a round hands on to its result. */
const sharedFields = {
  id: keySchema,
  game: keySchema,
  variant: keySchema,
  origin: originSchema,
  /** Friends' results on the same deal. */
  challenges: v.array(scoreSchema),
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

export const entrySchema = v.object({ action: v.unknown(), activeMs: whole() });
export const logSchema = v.array(entrySchema);

export const resultSchema = v.object({
  ...scoreFields,
  ...sharedFields,
  players: v.optional(playersSchema),
  finishedAt: timeSchema,
  // Release 1's results lack these four.
  rulesVersion: v.optional(whole(1)),
  deal: v.optional(v.unknown()),
  options: v.optional(optionsSchema),
  /** The same for every try at one deal, whatever its origin. */
  dealKey: v.optional(keySchema),
});

/** A friend's ticket for a ride: each stop's stars in the ride's order, or null if it was skipped. */
const rivalSchema = v.object({ name: nameSchema, stars: v.array(v.nullable(whole(0, 3))) });

export const rideNoteSchema = v.object({
  date: v.custom<string>(isDate),
  /** Games. */
  skipped: v.array(keySchema),
  rivals: v.array(rivalSchema),
});

/** A record that could not be read, kept as text so that any backup can carry it. */
export const damagedSchema = v.object({ id: keySchema, what: nameSchema, text: v.string() });

export type Score = v.InferOutput<typeof scoreSchema>;
export type Round = v.InferOutput<typeof roundSchema>;
export type Result = v.InferOutput<typeof resultSchema>;
export type Rival = v.InferOutput<typeof rivalSchema>;
export type RideNote = v.InferOutput<typeof rideNoteSchema>;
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
