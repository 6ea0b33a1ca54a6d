import * as v from './parse.ts';

export const MAX_SEED = 0xffffffff;

/** A whole number from `low` to `high`, both included. */
export const whole = (low = 0, high = Number.MAX_SAFE_INTEGER) =>
  v.custom<number>(
    (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high,
  );

export const seedSchema = whole(0, MAX_SEED);

/**
 * A stored name. The bound is on code units and generous, since engines differ on what counts as
 * one visible character, and a name that one of them accepted must open in the others.
 */
export const nameSchema = v.where(v.string, ({ length }) => length <= 1000);
