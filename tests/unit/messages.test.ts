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
  expect(t('round.from', { name }).includes(`\u2068${name}\u2069`)).toBe(isolated);
});

test.each([
  ['ends its isolate', '\u2069\u202eAb', '\u2068Ab\u2069'],
  ['leaves an isolate open', '\u2067Ab', '\u2068\u2067Ab\u2069\u2069'],
  ['ends the paragraph', 'م\u2029م\nم', '\u2068م م م\u2069'],
  ['starts with an accent', '\u0301b', '\u2068\u0301b\u2069'],
  ['piles up accents', `a${'\u0301'.repeat(99)}`, `a${'\u0301'.repeat(5)}`],
])('a name that %s cannot affect the words around it', (_, name, shown) => {
  expect(t('round.from', { name })).toBe(`From ${shown}`);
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
