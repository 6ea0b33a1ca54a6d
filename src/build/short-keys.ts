import type { Plugin } from 'vite';
import { QUOTED_WORD } from './message-checks.ts';
import { readCatalogue } from './message-files.ts';

/**
 * Numbers the messages. A key is written once in the code and once more in each of ten catalogues,
 * and no stored value or link ever holds one, so a build can do with short ones.
 */
export function shortKeys(): Plugin {
  const numbers = new Map(
    Object.keys(readCatalogue('en')).map((key, at) => [key, at.toString(36)]),
  );
  return {
    name: 'fivestop:short-keys',
    apply: 'build',
    // After Svelte has turned components into scripts.
    enforce: 'post',
    transform: {
      filter: { id: { exclude: /node_modules/ } },
      handler: (code) => ({
        code: code.replace(QUOTED_WORD, (word) => numbers.get(word) ?? word),
        map: null,
      }),
    },
  };
}
