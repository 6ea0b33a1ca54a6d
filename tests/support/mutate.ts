import fc from 'fast-check';

export const awkwardNames = [
  '<b>Zoë</b>',
  '100% #1 & co',
  'שלום עולם',
  'مريم',
  '小明',
  'a+b=c?',
  'Jo (2).',
  '👩‍👩‍👧‍👦',
];

const scraps = [
  '%',
  '%2',
  '%E0%A4',
  '&',
  '=',
  '?',
  '#',
  '/',
  '"',
  '\\',
  '{',
  '[',
  '}',
  ']',
  ',',
  '-',
  '\n',
  '\0',
  '\ud800',
  '1e999',
  '-1',
  'null',
  '__proto__',
  '9'.repeat(400),
];

/** A text with a few pieces cut, repeated or swapped for something awkward. */
export const mutatedText = (texts: fc.Arbitrary<string>) =>
  fc
    .tuple(
      texts,
      fc.array(
        fc.record({
          at: fc.nat(),
          length: fc.nat(12),
          insert: fc.oneof(
            fc.constantFrom('', null, ...scraps),
            fc.string({ maxLength: 3 }),
            fc.nat(99).map(String),
          ),
        }),
        { minLength: 1, maxLength: 4 },
      ),
    )
    .map(([text, edits]) =>
      edits.reduce((result, { at, length, insert }) => {
        const start = at % (result.length + 1);
        const piece = result.slice(start, start + length);
        return result.slice(0, start) + (insert ?? piece + piece) + result.slice(start + length);
      }, text),
    );

const oddValues = [
  undefined,
  null,
  true,
  -1,
  0,
  1,
  2,
  7,
  99,
  0.5,
  3000,
  2 ** 53,
  '',
  '0',
  'constructor',
  [],
  {},
  [[]],
  { type: 'undo' },
];

function placesIn(value, found = []) {
  if (typeof value !== 'object' || value === null) return found;
  for (const key of Object.keys(value)) {
    found.push([value, key]);
    placesIn(value[key], found);
  }
  return found;
}

/** Plain data with a few of its parts replaced, removed or copied from elsewhere in it. */
export const mutatedValue = (values: fc.Arbitrary<unknown>) =>
  fc
    .tuple(
      values,
      fc.array(
        fc.record({
          at: fc.noBias(fc.nat()),
          from: fc.option(fc.noBias(fc.nat()), { freq: 2 }),
          odd: fc.oneof(fc.constantFrom(...oddValues), fc.nat(200), fc.jsonValue({ maxDepth: 2 })),
        }),
        { minLength: 1, maxLength: 3 },
      ),
    )
    .map(([value, edits]) => {
      const copy = structuredClone(value);
      for (const { at, from, odd } of edits) {
        const places = placesIn(copy);
        if (!places.length) break;
        const [parent, key] = places[at % places.length];
        const [source, sourceKey] = places[(from ?? 0) % places.length];
        const part = structuredClone(from === null ? odd : source[sourceKey]);
        if (part !== undefined) parent[key] = part;
        else if (Array.isArray(parent)) parent.splice(Number(key), 1);
        else Reflect.deleteProperty(parent, key);
      }
      return copy;
    });
