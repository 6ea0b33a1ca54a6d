// Finds words that did not come from the catalogue. On a page in Arabic, their letters give them away.
import { parse } from '@messageformat/parser';
import type { Page } from '@playwright/test';
import { tokensIn } from '../../src/build/message-checks.ts';
import { readCatalogue } from '../../src/build/message-files.ts';

/** The names that the tour gives its players. */
const NAMES = /Ada|Zoë|Kwame|Wilhelmina Wolverhampton/g;

const latinWords = (text: string) => text.match(/[a-z]{2}[a-z-]*/gi) ?? [];

/** The few that the Arabic catalogue says itself, such as "QR". */
const OWN_WORDS = new Set(
  Object.values(readCatalogue('ar'))
    .flatMap((message) => tokensIn(parse(message)))
    .flatMap((token) => (token.type === 'content' ? latinWords(token.value) : [])),
);

/** Every text and accessible name of the page that has any other word in Latin letters. */
export async function strayTexts(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const attributes = [
      'aria-label',
      'aria-valuetext',
      'aria-description',
      'title',
      'placeholder',
      'alt',
    ];
    const elements = [
      ...document.querySelectorAll('body :not(script, style, noscript, option[lang], [hidden])'),
    ];
    return [
      document.title,
      ...elements.flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
        ...attributes.map((name) => element.getAttribute(name) ?? ''),
      ]),
    ];
  });
  return [...new Set<string>(texts)].filter((text) =>
    latinWords(text.replace(NAMES, '')).some((word) => !OWN_WORDS.has(word)),
  );
}
