import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import { filesOf, readCatalogue, type Catalogue } from './message-files.ts';
import { writeMessageTypes } from './message-types.ts';

const LANGUAGES = ['en'];
const INDEX = 'virtual:messages';

const partOf = (key: string) => key.split('.')[0]!;

/** The module that lists every part of every language, each behind an `import()`. */
function indexCode(): string {
  const names = [...new Set(Object.keys(readCatalogue('en')).map(partOf))];
  const partsOf = (language: string) =>
    names.map((name) => `${name}: () => import('${INDEX}/${language}-${name}')`);
  const languages = LANGUAGES.map((language) => `${language}: { ${partsOf(language)} }`);
  return `export const parts = { ${languages} };`;
}

function partCode(language: string, catalogue: Catalogue, part: string): string {
  const messages = Object.entries(catalogue).filter(([key]) => partOf(key) === part);
  return compileModule(new MessageFormat(language), Object.fromEntries(messages));
}

/** Compiles the catalogues into plain functions, one chunk for each part of each language. */
export function messages(catalogueOf: (language: string) => Catalogue = readCatalogue): Plugin {
  return {
    name: 'fivestop:messages',
    buildStart: writeMessageTypes,
    watchChange: (file) => void (file.endsWith('.json') && writeMessageTypes()),
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const [language = 'en', part] = id.split('/')[1]?.split('-') ?? [];
      for (const file of filesOf(language)) this.addWatchFile(file);
      return part ? partCode(language, catalogueOf(language), part) : indexCode();
    },
  };
}
