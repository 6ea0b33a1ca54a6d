// The shape of everything that is stored, and of the same records in a backup: format version 1.
import * as v from 'valibot';
import { isDate } from '../engine/calendar.ts';
import { verdicts } from '../engine/rules.ts';
import { nameSchema, pairOf, recordOf, whole } from '../engine/schema.ts';
import type { Log } from './log.ts';

/** An id or a key: short, and safe to put in a route or a key range. */
export const keySchema = v.pipe(v.string(), v.regex(/^[\w/-]{1,80}$/));

/** Milliseconds since 1970, up to the year 9000. */
export const LAST_TIME = 2.2e14;
const timeSchema = whole(0, LAST_TIME);

export const optionsSchema = recordOf(keySchema, nameSchema);

const dailySchema = v.object({
  date: v.custom<string>(isDate),
  at: timeSchema,
  zone: whole(-1440, 1440),
});

/** A result as a leaderboard or a link shows it. */
const scoreFields = {
  name: nameSchema,
  verdict: v.picklist(verdicts),
  facts: recordOf(keySchema, whole()),
  assisted: v.boolean(),
  activeMs: whole(),
};
const scoreSchema = v.object(scoreFields);

export const roundSchema = v.object({
  id: keySchema,
  game: keySchema,
  rulesVersion: whole(1),
  deal: v.unknown(),
  variant: keySchema,
  /** What it was dealt with, for dealing another like it. */
  options: optionsSchema,
  daily: v.optional(dailySchema),
  link: v.optional(v.object({ text: v.string(), challenge: v.optional(scoreSchema) })),
  /** The deal had been seen before, so the result will be assisted. */
  repeat: v.boolean(),
  openedAt: timeSchema,
});

export const entrySchema = v.object({ action: v.unknown(), activeMs: whole() });

export const resultSchema = v.object({
  ...scoreFields,
  id: keySchema,
  game: keySchema,
  variant: keySchema,
  players: v.optional(pairOf(nameSchema)),
  daily: v.optional(dailySchema),
  linked: v.optional(v.boolean()),
  finishedAt: timeSchema,
});

/** Wins, ties and losses between two sides, as the first of them saw it. */
export const tallySchema = v.object({
  game: keySchema,
  variant: keySchema,
  players: pairOf(nameSchema),
  won: whole(),
  tied: whole(),
  lost: whole(),
});

/** A record that could not be read, kept as text so that any backup can carry it. */
export const damagedSchema = v.object({ id: keySchema, what: nameSchema, text: v.string() });

export type Score = v.InferOutput<typeof scoreSchema>;
export type Round = v.InferOutput<typeof roundSchema>;
export type Result = v.InferOutput<typeof resultSchema>;
export type Tally = v.InferOutput<typeof tallySchema>;
export type Damaged = v.InferOutput<typeof damagedSchema>;

/** A round with its log: all that it takes to carry on. */
export interface Save {
  round: Round;
  log: Log;
}

/** A game has one place for its own round, and another for each daily and each link. */
export function slotOf({ game, daily, link }: Pick<Round, 'game' | 'daily' | 'link'>): string {
  if (daily) return `${game}/daily/${daily.date}`;
  return link ? `${game}/deal/1/${link.text}` : `${game}/play`;
}

export const isOwn = (round: Round): boolean => !round.daily && !round.link;
