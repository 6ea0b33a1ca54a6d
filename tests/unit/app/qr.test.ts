import fc from 'fast-check';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { encodeQr } from '../../../src/app/links/qr.ts';

const reference = (text) =>
  encode([...Buffer.from(text)], { ecc: 'L', maskPattern: 0, border: 0 }).data.map((row) =>
    row.map(Number),
  );

test('every version comes out square for square as an independent encoder draws it', () => {
  const sizes = new Set();
  for (let length = 1; length <= 858; length += length < 40 ? 1 : 13) {
    const text = 'https://example.org/#/flood/deal/1/0123'.repeat(30).slice(0, length);
    expect(encodeQr(text)).toEqual(reference(text));
    sizes.add(encodeQr(text).length);
  }
  expect(sizes.size).toBe(20);
});

test('any ASCII text comes out as an independent encoder draws it', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary-ascii', minLength: 1, maxLength: 400, size: 'max' }),
      (text) => {
        expect(encodeQr(text)).toEqual(reference(text));
      },
    ),
    { numRuns: 30 },
  );
});

test('858 characters is the most that fits', () => {
  expect(encodeQr('7'.repeat(858))).toHaveLength(97);
  expect(encodeQr('7'.repeat(859))).toBeNull();
});
