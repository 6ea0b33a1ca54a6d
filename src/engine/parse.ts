// Schemas for anything that comes from outside. They say only whether a value fits, and copy the
// parts that they know. A library that also explains each failure weighs five times as much, on
// every screen.

/** Returns the value, stripped to what the schema knows, or throws. */
export type Schema<Value> = (value: unknown) => Value;
export type Output<Of> = Of extends Schema<infer Value> ? Value : never;

type Fields = Record<string, Schema<unknown>>;
type Optional<Of extends Fields> = {
  [Key in keyof Of]: undefined extends Output<Of[Key]>
    ? unknown extends Output<Of[Key]>
      ? never
      : Key
    : never;
}[keyof Of];
type Shape<Of extends Fields> = { [Key in Exclude<keyof Of, Optional<Of>>]: Output<Of[Key]> } & {
  [Key in Optional<Of>]?: Output<Of[Key]>;
};

/** One error for every failure: a file may hold very many, and each new one would take a stack trace. */
const mismatch = new TypeError('The value does not fit its schema.');

/** The value, or null when it does not fit. */
export function read<Value>(schema: Schema<Value>, value: unknown): Value | null {
  try {
    return schema(value);
  } catch {
    return null;
  }
}

export const is = <Value>(schema: Schema<Value>, value: unknown): value is Value =>
  read(schema, value) !== null;

export const custom =
  <Value>(fits: (value: unknown) => boolean): Schema<Value> =>
  (value) => {
    if (fits(value)) return value as Value;
    throw mismatch;
  };

/** A schema with a further condition on what it has let through. */
export const where =
  <Value>(schema: Schema<Value>, holds: (value: Value) => boolean): Schema<Value> =>
  (value) =>
    custom<Value>((parsed) => holds(parsed as Value))(schema(value));

export const unknown = custom<unknown>(() => true);
export const string = custom<string>((value) => typeof value === 'string');
export const boolean = custom<boolean>((value) => typeof value === 'boolean');
export const list = custom<unknown[]>(Array.isArray);
export const fields = custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

export const oneOf = <const Value>(...values: readonly Value[]) =>
  custom<Value>((value) => values.includes(value as Value));

export const optional =
  <Value>(schema: Schema<Value>): Schema<Value | undefined> =>
  (value) =>
    value === undefined ? value : schema(value);

export const nullable =
  <Value>(schema: Schema<Value>): Schema<Value | null> =>
  (value) =>
    value === null ? value : schema(value);

/** `Array.from` visits the holes of a sparse array, which `map` would let through. */
export const array =
  <Value>(item: Schema<Value>): Schema<Value[]> =>
  (value) =>
    Array.from(list(value), item);

export const pair = <Value>(item: Schema<Value>) =>
  where(array(item), ({ length }) => length === 2) as Schema<[Value, Value]>;

export const record =
  <Value>(key: Schema<string>, item: Schema<Value>): Schema<Record<string, Value>> =>
  (value) =>
    Object.fromEntries(
      Object.entries(fields(value)).map(([name, part]) => [key(name), item(part)]),
    );

export function object<Of extends Fields>(shape: Of): Schema<Shape<Of>> {
  const entries = Object.entries(shape);
  return (value) => {
    const given = fields(value);
    const result: Record<string, unknown> = {};
    for (const [name, schema] of entries) {
      const part = schema(given[name]);
      if (part !== undefined) result[name] = part;
    }
    return result as Shape<Of>;
  };
}

/** The first of these that fits. */
export const union =
  <Of extends Schema<unknown>[]>(...options: Of): Schema<Output<Of[number]>> =>
  (value) => {
    for (const option of options) {
      const parsed = read(option, value);
      if (parsed !== null) return parsed as Output<Of[number]>;
    }
    throw mismatch;
  };
