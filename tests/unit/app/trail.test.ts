import { expect, test } from 'vitest';
import { stepsBehind } from '../../../src/app/shell/trail.ts';

/** The trail after opening each of some paths in turn, from Home. */
const trailAfter = (paths) =>
  paths
    .reduce((trail, path) => [...stepsBehind(trail, path), { path }], [{ path: '' }])
    .slice(1)
    .map(({ path }) => path)
    .join(' ');

test.each([
  ['flood  numbers  pairs', 'pairs'],
  ['flood flood/line flood/line/1 flood/line/2', 'flood flood/line flood/line/2'],
  ['flood flood/line flood/line/1 flood', 'flood'],
  ['flood flood/play flood/rules flood/play', 'flood flood/play'],
  ['flood settings', 'flood settings'],
  ['flood result/a flood/scores result/a', 'flood flood/scores result/a'],
  ['progress progress/flood result/a', 'progress progress/flood result/a'],
  ['progress ride/2027-01-05 ride/2027-01-05/bugs ride/2027-01-05', 'progress ride/2027-01-05'],
])('after opening %s, Back leads through %s', (opened, trail) => {
  expect(trailAfter(opened.split(' '))).toBe(trail);
});
