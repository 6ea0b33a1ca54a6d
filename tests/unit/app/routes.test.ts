import { expect, test } from 'vitest';
import { kindOf } from '../../../src/app/round/origins/index.ts';
import { parseRoute } from '../../../src/app/shell/routes.ts';

test.each([
  ['', 'home'],
  ['settings', 'settings'],
  ['about/', 'about'],
  ['progress?utm=1', 'progress'],
  ['flood', 'menu'],
  ['flood/rules', 'rules'],
  ['flood/controls', 'controls'],
  ['flood/scores', 'scores'],
  ['flood/play', 'play'],
  ['chess', 'missing'],
  ['flood/cheat', 'missing'],
  ['flood/rules/more', 'missing'],
  ['constructor', 'missing'],
  ['settings/flood', 'missing'],
])('#/%s leads to %s', (path, screen) => {
  expect(parseRoute(path).screen).toBe(screen);
});

test.each([
  ['flood/daily', 'daily', {}, ''],
  ['flood/daily/2027-01-31', 'daily', { date: '2027-01-31' }, ''],
  ['flood/deal/1/0123?ms=5', 'link', { version: '1', text: '0123' }, 'ms=5'],
  ['flood/deal/2/0123/', 'link', { version: '2', text: '0123' }, ''],
  ['flood/deal', 'link', {}, ''],
  ['flood/line/7/?a=/b?', 'station', { number: '7' }, 'a=/b?'],
  ['ride/2027-01-31/flood', 'ride', { date: '2027-01-31' }, ''],
])('#/%s names its round', (path, origin, params, query) => {
  const route = parseRoute(path);
  expect([route.game.id, route.origin, route.params, route.query]).toEqual([
    'flood',
    kindOf({ kind: origin }),
    params,
    query,
  ]);
});
