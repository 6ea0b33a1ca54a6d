import { expect, test } from 'vitest';
import { parseRoute } from '../../../src/app/routes.ts';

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
  ['flood/daily', { kind: 'daily', date: undefined }],
  ['flood/daily/2027-01-31', { kind: 'daily', date: '2027-01-31' }],
  ['flood/deal/1/0123?ms=5', { kind: 'link', version: '1', text: '0123', query: 'ms=5' }],
  ['flood/deal/2/0123/', { kind: 'link', version: '2', text: '0123', query: '' }],
  ['flood/deal', { kind: 'link', version: '', text: '', query: '' }],
])('#/%s names its round', (path, target) => {
  expect(parseRoute(path).target).toEqual(target);
});
