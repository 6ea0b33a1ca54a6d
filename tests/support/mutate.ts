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

/** Left to itself, fast-check favours the two ends of a range. */
const anywhere = fc.noBias(fc.nat());

/** A text with a few pieces cut, repeated or swapped for something awkward. */
export const mutatedText = (texts: fc.Arbitrary<string>) =>
  fc
    .tuple(
      texts,
      fc.array(
        fc.record({
          at: anywhere,
          length: fc.oneof(fc.nat(1), fc.nat(12)),
          insert: fc.oneof(
            fc.constantFrom('', null, ...scraps),
            fc.string({ maxLength: 3 }),
            fc.nat(99).map(String),
            fc.nat(9).map(String),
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

/** Every place in a value, by its path without list indexes, such as `.log.*.action.type`. */
function placesIn(value, path = '', found = new Map()) {
  if (typeof value !== 'object' || value === null) return found;
  for (const key of Object.keys(value)) {
    const kind = `${path}.${Array.isArray(value) ? '*' : key}`;
    if (!found.has(kind)) found.set(kind, []);
    found.get(kind).push([value, key]);
    placesIn(value[key], kind, found);
  }
  return found;
}

const among = (items, at) => items[at % items.length];

/** A value much like this one, which is likely to fit its schema and so to reach the rules. */
function nudged(value, at) {
  if (typeof value === 'number') return value + among([-9, -2, -1, 1, 2, 9], at);
  if (typeof value === 'boolean') return !value;
  if (typeof value !== 'string' && !Array.isArray(value)) return value;
  const cut = at % (value.length + 1);
  const piece = Array.isArray(value) ? value.slice(-1) : String(at % 10);
  return value.slice(0, cut).concat(piece, value.slice(cut + (at % 3)));
}

const edit = fc.record({
  kind: anywhere,
  at: anywhere,
  from: anywhere,
  how: fc.noBias(fc.constantFrom('nudge', 'nudge', 'swap', 'copy', 'odd', 'remove')),
  odd: fc.oneof(fc.constantFrom(...oddValues), fc.nat(200), fc.jsonValue({ maxDepth: 2 })),
});

/**
 * Plain data with a few of its parts changed, removed or copied from elsewhere in it. Each kind of
 * place is as likely as any other, so a long log does not draw the edits away from its deal.
 */
export const mutatedValue = (values: fc.Arbitrary<unknown>) =>
  fc.tuple(values, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([value, edits]) => {
    const copy = JSON.parse(JSON.stringify(value));
    for (const { kind, at, from, how, odd } of edits) {
      const kinds = [...placesIn(copy).values()];
      if (!kinds.length) break;
      const alike = among(kinds, kind);
      const [parent, key] = among(alike, at);
      const [source, sourceKey] = among(how === 'swap' ? alike : among(kinds, from), from);
      if (how === 'nudge') parent[key] = nudged(parent[key], from);
      else if (how === 'odd') parent[key] = structuredClone(odd);
      else if (how !== 'remove') parent[key] = structuredClone(source[sourceKey]);
      else if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else Reflect.deleteProperty(parent, key);
    }
    return copy;
  });
