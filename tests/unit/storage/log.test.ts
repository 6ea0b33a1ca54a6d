import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PackedLog } from '../../../src/storage/log.ts';

const asStored = (value) => JSON.parse(JSON.stringify(value));
const entry = fc
  .record({ action: fc.jsonValue({ maxDepth: 2 }), activeMs: fc.nat() })
  .map(asStored);

test('a packed log gives back every entry as it was, in order', () => {
  const entries = fc.array(entry, { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(entries, entries, (resumed, played) => {
      const log = new PackedLog([...resumed]);
      for (const one of played) log.push(one);
      const all = [...resumed, ...played];
      expect([[...log], log.length, log.at(-1)]).toEqual([all, all.length, all.at(-1)]);
    }),
    { numRuns: 25 },
  );
});

test('digits in text, with leading zeros, commas or line breaks, are kept', () => {
  const entries = Array.from({ length: 130 }, (_, activeMs) => ({
    action: { cells: `00${activeMs},\n7\u0001`, far: -1.5e-9 },
    activeMs,
  }));
  const log = new PackedLog();
  for (const one of entries) log.push(one);
  expect([...log]).toEqual(entries);
});
