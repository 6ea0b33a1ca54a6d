import { afterEach, expect, test } from 'vitest';
import { speak, t } from '../support/messages.ts';

afterEach(() => speak('en'));

test.each([
  ['en', 'Zoë', false],
  ['en', 'مريم', true],
  ['ar', 'مريم', false],
  ['ar', '100% #1 & co', true],
])('in %s, whether the name %s is isolated is %s', (language, name, isolated) => {
  speak(language);
  expect(t('core.round.from', { name }).includes(`\u2068${name}\u2069`)).toBe(isolated);
});
