import { expect, test } from 'vitest';
import { outline } from '../../../../src/games/flood/board/art/outline.ts';

/** Each loop of an outline with sharp corners, as the points that it turns at. */
const corners = (cells, inset = 0) =>
  outline(cells, 3, inset, 0)
    .split('z')
    .slice(0, -1)
    .map((loop) => [...loop.matchAll(/[ML](\S+ [^a]+)/g)].map(([, point]) => point));

test('cells that share an edge get one outline, inset at its inner corners too', () => {
  expect(corners([0, 1, 3], 2)).toEqual([['38 2', '38 18', '18 18', '18 38', '2 38', '2 2']]);
});

test('cells that meet at a corner, or around the side of the board, stay apart', () => {
  expect(corners([0, 4])).toHaveLength(2);
  expect(corners([2, 3])).toHaveLength(2);
});

test('a lake runs the other way round, so that it is not filled', () => {
  expect(corners([0, 1, 2, 3, 5, 6, 7, 8])).toEqual([
    ['60 0', '60 60', '0 60', '0 0'],
    ['40 40', '40 20', '20 20', '20 40'],
  ]);
});
