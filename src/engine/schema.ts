import * as v from 'valibot';
import type { Schema } from './parse.ts';

export const MAX_SEED = 0xffffffff;

/** A whole number from `low` to `high`, both included. */
export const whole = (low = 0, high = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

export const pairOf = <Value>(item: Schema<Value>) => v.strictTuple([item, item]);

/** An object that is no list. Valibot's `record` alone would take a list for one. */
export const fieldsSchema = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

export const recordOf = <Value>(key: v.GenericSchema<string>, item: Schema<Value>) =>
  v.pipe(fieldsSchema, v.record(key, item));

/** Milliseconds since 1970, up to the year 9000. */
export const LAST_TIME = 2.2e14;
export const timeSchema = whole(0, LAST_TIME);

/** The minutes that a local clock is ahead of UTC. */
export const zoneSchema = whole(-1440, 1440);

export const seedSchema = whole(0, MAX_SEED);

/**
 * A stored name. The bound is on code units and generous, since engines differ on what counts as
 * one visible character, and a name that one of them accepted must open in the others.
 */
export const nameSchema = v.pipe(v.string(), v.maxLength(1000));

/** A field that is true, or left out. */
export const flag = v.exactOptional(v.literal(true));
