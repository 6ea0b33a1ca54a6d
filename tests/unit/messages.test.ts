import { parse } from '@messageformat/parser';
import { afterEach, expect, test } from 'vitest';
import { tokensIn } from '../../src/build/message-checks.ts';
import { compileCatalogue, readCatalogue } from '../../src/build/message-files.ts';
import { languages } from '../../src/messages/languages.ts';
import { number } from '../../src/messages/runtime.ts';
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

test.each(Object.keys(languages))('in %s, every code picks its own wording', (language) => {
  speak(language);
  const compiled = compileCatalogue(language);
  const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
  for (const [key, text] of Object.entries(readCatalogue(language))) {
    const tokens = tokensIn(parse(text)).filter((token) => 'arg' in token);
    const others = Object.fromEntries(tokens.map(({ arg }) => [arg, 2]));
    for (const { arg, cases } of tokens.filter(({ type }) => type === 'select')) {
      for (const { key: code } of cases) {
        const values = { ...others, [arg]: code };
        expect(plain(t(key, values)), `${key}: ${code}`).toBe(plain(compiled[key](values)));
      }
    }
  }
});

test.each(Object.keys(languages))('in %s, a count is written as Intl writes it', (language) => {
  const locale = `${language}-u-nu-latn`;
  for (const count of [0, 7, 999, 1000, 50_000, 1.5, -3]) {
    expect(number(locale, count + 1, 1)).toBe(new Intl.NumberFormat(locale).format(count));
  }
});
