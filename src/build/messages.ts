import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import { languages } from '../messages/languages.ts';
import { catalogueProblems, unusedKeys } from './message-checks.ts';
import { fileOf, formatOf, readCatalogue, type Catalogue } from './message-files.ts';
import { writeMessageTypes } from './message-types.ts';

const INDEX = 'virtual:messages';
const RUNTIME = '/src/messages/runtime.ts';
/** Its words are written into the HTML, and no script loads them. */
const STATIC = 'static';

/** Parts that travel inside another: ten small files of their own would weigh more than they save. */
const CARRIED_BY: Record<string, string> = {
  play: 'core',
  bugsWild: 'bugs',
  numbersLine: 'numbersPlay',
  pairsLine: 'pairs',
  pairsTravel: 'pairs',
};

function partOf(key: string): string {
  const word = key.split('.')[0]!;
  return CARRIED_BY[word] ?? word;
}

/** A board needs its own game's modes and results from Home's words, but not the other games'. */
const isIn = (part: string, key: string) => partOf(key) === part || key.startsWith(`home.${part}.`);

/** An object whose every field loads one module. */
const loaders = (names: string[], moduleOf: (name: string) => string) =>
  `{ ${names.map((name) => `${name}: () => import('${INDEX}/${moduleOf(name)}')`)} }`;

function partCode(language: string, catalogue: Catalogue, part: string): string {
  const messages = Object.entries(catalogue).filter(([key]) => isIn(part, key));
  const code = compileModule(formatOf(language), Object.fromEntries(messages));
  if (part !== 'core') return code;
  const others = [...new Set(Object.keys(catalogue).map(partOf))].filter(
    (name) => name !== part && name !== STATIC,
  );
  return `${code};\nexport const parts = ${loaders(others, (name) => `${language}-${name}`)};`;
}

/** Compiles the catalogues into plain functions, one chunk for each part of each language. */
export function messages(catalogueOf: (language: string) => Catalogue = readCatalogue): Plugin {
  const tags = Object.keys(languages);
  return {
    name: 'fivestop:messages',
    buildStart() {
      writeMessageTypes();
      // While the source is being edited, a message may be written before it is used or translated.
      if (this.environment.mode !== 'build') return;
      const english = catalogueOf('en');
      const problems = [
        ...tags.flatMap((tag) => catalogueProblems(tag, catalogueOf(tag), english)),
        ...unusedKeys(english).map((key) => `${key} is not used`),
      ];
      if (problems.length) this.error(`The catalogues have problems:\n${problems.join('\n')}`);
    },
    watchChange: (file) => void (file.endsWith('.json') && writeMessageTypes()),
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
        return `export const catalogues = ${loaders(tags, (tag) => `${tag}-core`)};`;
      this.addWatchFile(fileOf(language));
      return partCode(language, catalogueOf(language), part);
    },
  };
}
