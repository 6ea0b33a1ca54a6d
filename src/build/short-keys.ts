import type { Plugin } from 'vite';
import { QUOTED_WORD } from './message-checks.ts';
import { readCatalogue } from './message-files.ts';

/** The object that a compiled part of a catalogue exports, and one of its lines. */
const PART = /(?<=export default )\{\n.*?\n\}/s;
const MESSAGE = /^ {2}"(\d+)": (.*?),?$/gm;

/** Numbered messages need no keys: each stands at its number in an array, with holes between. */
function asArray(part: string): string {
  const messages: string[] = [];
  for (const [, number, message] of part.matchAll(MESSAGE)) messages[Number(number)] = message!;
  if (Object.keys(messages).length !== part.split('\n').length - 2)
    throw new Error('Expected one compiled message to a line.');
  return `[${messages.join()}]`;
}

/**
 * Numbers the messages. A key is written once in the code and once more in each of ten catalogues,
 * and no stored value or link ever holds one, so a build can do with numbers.
 */
export function shortKeys(): Plugin {
  // Sorted, so that the messages of a part stand together.
  const keys = Object.keys(readCatalogue('en')).sort();
  const numbers = new Map(keys.map((key, at) => [key, String(at)]));
  return {
    name: 'fivestop:short-keys',
    apply: 'build',
    // After Svelte has turned components into scripts.
    enforce: 'post',
    transform: {
      filter: { id: { exclude: /node_modules/ } },
      handler(code, id) {
        const numbered = code.replace(QUOTED_WORD, (word) => numbers.get(word) ?? word);
        const isPart = id.includes('virtual:messages/');
        return { code: isPart ? numbered.replace(PART, asArray) : numbered, map: null };
      },
    },
  };
}
