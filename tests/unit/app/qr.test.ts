import fc from 'fast-check';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { drawQr } from '../../../src/app/sharing/qr.ts';

const SCALE = 3;

/** Paints the path's squares, and scans the picture with an independent reader. */
function scan({ size, path }) {
  const dark = new Set(path.match(/\d+ \d+/g));
  const side = size * SCALE;
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  for (let at = 0; at < side * side; at++) {
    const square = `${Math.floor((at % side) / SCALE)} ${Math.floor(at / side / SCALE)}`;
    if (dark.has(square)) pixels.fill(0, at * 4, at * 4 + 3);
  }
  return jsQR(pixels, side, side)?.data;
}

test('any link scans back as it was', () => {
  fc.assert(
    fc.property(fc.webUrl({ withFragments: true, withQueryParameters: true }), (link) => {
      expect(scan(drawQr(link))).toBe(link);
    }),
    { numRuns: 20 },
  );
});

test('858 characters is the most that fits, in 97 squares and a margin of 4', () => {
  const link = 'https://example.org/#/numbers/deal/1/'.padEnd(858, '7');
  expect(drawQr(link).size).toBe(97 + 2 * 4);
  expect(scan(drawQr(link))).toBe(link);
  expect(drawQr(`${link}7`)).toBeNull();
});
