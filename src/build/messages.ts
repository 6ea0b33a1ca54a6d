import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import { languages } from '../messages/languages.ts';
import { catalogueProblems, unusedKeys } from './message-checks.ts';
import { filesOf, formatOf, readCatalogue, type Catalogue } from './message-files.ts';
import { keysOfParts } from './message-parts.ts';
import { writeMessageTypes } from './message-types.ts';

const INDEX = 'virtual:messages';
const RUNTIME = '/src/messages/runtime.ts';

/** The module that holds one part of one language. */
export const wordsModule = (language: string, part: string) => `${INDEX}/${language}-${part}`;

/** An object whose every field loads one module. */
const loaders = (names: string[], moduleOf: (name: string) => string) =>
  `{ ${names.map((name) => `${name}: () => import('${moduleOf(name)}')`)} }`;

function partCode(
  language: string,
  catalogue: Catalogue,
  parts: Map<string, string[]>,
  part: string,
) {
  const keys = new Set(parts.get(part));
  const messages = Object.entries(catalogue).filter(([key]) => keys.has(key));
  const code = compileModule(formatOf(language), Object.fromEntries(messages));
  if (part !== 'core') return code;
  const others = [...parts.keys()].filter((name) => name !== part);
  return `${code};\nexport const parts = ${loaders(others, (name) => wordsModule(language, name))};`;
}

/** Compiles the catalogues into plain functions, one chunk for each part of each language. */
export function messages(): Plugin {
  const tags = Object.keys(languages);
  let parts: Map<string, string[]> | undefined;
  return {
    name: 'fivestop:messages',
    buildStart() {
      writeMessageTypes();
      // While the source is being edited, a message may be written before it is used or translated.
      if (this.environment.mode !== 'build') return;
      const english = readCatalogue('en');
      const problems = [
        ...tags.flatMap((tag) => catalogueProblems(tag, readCatalogue(tag), english)),
        ...unusedKeys(english).map((key) => `${key} is not used`),
      ];
      if (problems.length) this.error(`The catalogues have problems:\n${problems.join('\n')}`);
    },
    watchChange(file) {
      parts = undefined;
      if (file.endsWith('.json')) writeMessageTypes();
    },
    resolveId: {
      order: 'pre',
      handler(id, importer) {
        if (id.startsWith(INDEX)) return `\0${id}`;
        const isCompiled = importer?.startsWith(`\0${INDEX}`);
        return isCompiled && id === '@messageformat/runtime' ? this.resolve(RUNTIME) : null;
      },
    },
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const [language, part] = id.split('/')[1]?.split('-') ?? [];
      if (!language || !part)
        return `export const catalogues = ${loaders(tags, (tag) => wordsModule(tag, 'core'))};`;
      for (const file of filesOf(language)) this.addWatchFile(file);
      const keys = Object.keys(readCatalogue('en'));
      // The development server sends every word at once, since an edit can move one to another part.
      parts ??= this.environment.mode === 'build' ? keysOfParts(keys) : new Map([['core', keys]]);
      return partCode(language, readCatalogue(language), parts, part);
    },
  };
}
