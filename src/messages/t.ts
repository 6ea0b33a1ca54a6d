import { SvelteMap } from 'svelte/reactivity';
import { isolated } from './isolate.ts';
import type { Label, MessageValues, Phrase } from './phrase.ts';

/** Compiled messages, by key. */
export type Messages = Record<string, (values: object) => string>;

const messages: Messages = {};
/** Counts the changes of language. It is a map because tests and the build read this file uncompiled. */
const changes = new SvelteMap([['language', 0]]);

/** Has the calling effect run again when the language changes. */
export const followLanguage = (): number => changes.get('language')!;

export function addMessages(added: Messages): void {
  Object.assign(messages, added);
}

/** Puts another language's messages in their place. Whatever shows them is drawn again. */
export function replaceMessages(others: Messages): void {
  addMessages(others);
  changes.set('language', followLanguage() + 1);
}

const inWords = (value: unknown) =>
  value instanceof Object && 'key' in value ? t(value as Phrase) : value;

/** A message in the player's language. One whose part is not loaded shows as its key. */
export function t(label: Label): string;
export function t<Key extends keyof MessageValues>(key: Key, values: MessageValues[Key]): string;
export function t(label: Label | keyof MessageValues, given?: object): string {
  followLanguage();
  const { key, values = {} } = typeof label === 'string' ? { key: label, values: given } : label;
  const entries = Object.entries(values).map(([name, value]) => [name, isolated(inWords(value))]);
  return messages[key]?.(Object.fromEntries(entries)) ?? key;
}
