// The catalogues on disk: one JSON file for each language.
import MessageFormat from '@messageformat/core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Messages } from '../messages/t.ts';

/** ICU messages, by key. */
export type Catalogue = Record<string, string>;

export const MESSAGES = 'src/messages';

export const fileOf = (language: string, folder = MESSAGES): string =>
  join(folder, `${language}.json`);

export const readCatalogue = (language: string, folder?: string): Catalogue =>
  JSON.parse(readFileSync(fileOf(language, folder), 'utf8'));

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
