// Every word on every screen comes from the catalogue.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { english, useCatalogue } from '../support/messages.ts';
import { pseudo, pseudoOf } from '../support/pseudo/language.ts';
import { expect, test } from '../support/test.ts';
import { legs } from '../support/tour/index.ts';

/** The names that the tour gives its players. */
const NAMES = /Ada|Zoë|Kwame|Wilhelmina Wolverhampton/g;

/** Dates are the browser's own words. */
const DATES =
  /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(\w*day)?\b|\b(January|February|March|April|June|July|August|September|October|November|December|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b/g;

/** Every text and accessible name of the page that has two plain letters in a row. */
async function plainTexts(page): Promise<string[]> {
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
    /[a-z]{2}/i.test(text.replace(NAMES, '').replace(DATES, '')),
  );
}

test('the check finds plain words in a text and in a name, and passes the pseudo-language', async ({
  page,
}) => {
  const changed = pseudoOf('Undo {count, plural, one {# move} other {# moves}}');
  expect(changed).toBe('ÚÚñððó {count, plural, one {# ɱɱóóṽé} other {# ɱɱóóṽéšš}}');
  await page.setContent(`<p>${pseudoOf('Hint')} Ada</p><p>Undo</p><b aria-label="Quit"></b>`);
  expect(await plainTexts(page)).toEqual(['Undo', 'Quit']);
});

test.describe('in a pseudo-language', () => {
  // One worker, so that there is one build.
  test.describe.configure({ mode: 'default' });
  let folder;

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'fivestop-pseudo-'));
    execFileSync(process.execPath, ['--import', 'tsx', 'tests/support/pseudo/build.ts', folder]);
    useCatalogue(pseudo);
  });

  test.afterAll(() => {
    useCatalogue(english);
    rmSync(folder, { recursive: true });
  });

  for (const [leg, walk] of Object.entries(legs)) {
    test(`no screen of ${leg} has a word from elsewhere`, async ({ page, site }) => {
      site.root = folder;
      await walk(page, async (scene) => expect.soft(await plainTexts(page), scene).toEqual([]));
    });
  }
});
