import { safeParse, type GenericSchema } from 'valibot';

/** Accepts anything, and gives a `Value` stripped of the fields that it does not know. */
export type Schema<Value> = GenericSchema<unknown, Value>;

/** The value, or null when it does not fit. */
export function read<Value>(schema: Schema<Value>, value: unknown): Value | null {
  const result = safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : null;
}
