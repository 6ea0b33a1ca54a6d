import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { placeInWeek } from '../../../src/app/screens/progress/streak/week.ts';
import { dateText, locale } from '../../../src/app/state/locale.ts';
import { chooseLanguage } from '../../../src/messages/choose.ts';
import { languages } from '../../../src/messages/languages.ts';

afterEach(() => vi.unstubAllGlobals());

function browseIn(tags, chosen = '') {
  vi.stubGlobal('navigator', { languages: tags, language: tags[0] });
  vi.stubGlobal('document', { documentElement: chooseLanguage(Object.keys(languages), chosen) });
}

test.each([
  ['en-US@posix', 'en-US'],
  ['de_AT.UTF-8', 'de-AT'],
  ['es-419', 'es-419'],
  ['C', 'en'],
  ['zh-TW en-US', 'en-US'],
  ['zh-TW zh en-US', 'en-US'],
  ['zh-Hant-HK ja', 'ja'],
  ['hi-Latn en-IN', 'en-IN'],
  ['zh zh-TW en', 'zh-Hans'],
  ['zh-Hans-HK en', 'zh-Hans-HK'],
  ['zh-TW ko', 'zh-Hans-TW'],
])('a browser that asks for %s gets %s', (tags, expected) => {
  browseIn(tags.split(' '));
  expect(locale()).toBe(expected);
});

test('a language that was chosen in Settings wins, whatever the script', () => {
  browseIn(['zh-TW', 'en'], 'zh');
  expect(locale()).toMatch(/^zh-Hans/);
});

test('no tag from the browser keeps a date or a week from being written', () => {
  const part = fc.constantFrom('en', 'zh', 'US', 'Hant', '419', 'u', '-', '-', '_', '@', '*', 'é');
  const tag = fc.string({ unit: part }).chain((rest) => fc.constantFrom(rest, `en-${rest}`));
  fc.assert(
    fc.property(fc.array(tag, { maxLength: 3 }), (tags) => {
      browseIn(tags);
      expect(dateText(new Date(2027, 5, 5), { year: 'numeric' })).toContain('2027');
      expect(placeInWeek('2027-06-05')).toBeLessThan(7);
    }),
  );
});
