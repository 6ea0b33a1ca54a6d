// Messages as data, for code that has something to say and does not deal in words.
import type { MessageKey, MessageValues } from './keys.d.ts';

export type { MessageKey, MessageValues };

/** A message's key with the values for its arguments. */
export interface Phrase {
  key: MessageKey | keyof MessageValues;
  values?: object;
}

/** Anything that `t` can put into words. */
export type Label = MessageKey | Phrase;

export const phrase = <Key extends keyof MessageValues>(
  key: Key,
  values: MessageValues[Key],
): Phrase => ({ key, values });
