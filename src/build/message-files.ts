// The catalogues on disk: for each language, one JSON file of the app's and one of each game's.
import MessageFormat from '@messageformat/core';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Messages } from '../messages/t.ts';

/** ICU messages, by key. */
export type Catalogue = Record<string, string>;

const SOURCE = join(import.meta.dirname, '..');

export const filesOf = (language: string): string[] =>
  ['', ...readdirSync(join(SOURCE, 'games')).map((id) => `games/${id}`)].map((owner) =>
    join(SOURCE, owner, 'messages', `${language}.json`),
  );

export const readCatalogue = (language: string): Catalogue =>
  Object.assign({}, ...filesOf(language).map((file) => JSON.parse(readFileSync(file, 'utf8'))));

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
