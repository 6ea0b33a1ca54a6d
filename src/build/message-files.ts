// The catalogues on disk: a folder of JSON files for each language.
import MessageFormat from '@messageformat/core';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Messages } from '../messages/t.ts';

/** ICU messages, by key. */
export type Catalogue = Record<string, string>;

export const MESSAGES = 'src/messages';

export const filesOf = (language: string, folder = MESSAGES): string[] =>
  language !== 'en'
    ? [join(folder, `${language}.json`)]
    : readdirSync(join(folder, language)).map((file) => join(folder, language, file));

export function readCatalogue(language: string, folder = MESSAGES): Catalogue {
  const catalogue: Catalogue = {};
  for (const file of filesOf(language, folder)) {
    for (const [key, text] of Object.entries<string>(JSON.parse(readFileSync(file, 'utf8')))) {
      if (key in catalogue) throw new Error(`${file} repeats the message ${key}.`);
      catalogue[key] = text;
    }
  }
  return catalogue;
}

/** Counts are written with the boards' digits in every language. */
export const formatOf = (language: string) => new MessageFormat(`${language}-u-nu-latn`);

/** For use in Node, by the build and the tests. Each message is compiled when it is first asked for. */
export function compileCatalogue(language: string, catalogue = readCatalogue(language)): Messages {
  const format = formatOf(language);
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => {
      let compiled: ((values: never) => string) | undefined;
      return [key, (values) => (compiled ??= format.compile(text))(values as never)];
    }),
  );
}
