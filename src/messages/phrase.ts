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

/** A value may be a phrase itself, such as a game's name: `{ game: { key: entry.name } }`. */
export const phrase = <Key extends keyof MessageValues>(
  key: Key,
  values: { [Name in keyof MessageValues[Key]]: MessageValues[Key][Name] | Phrase },
): Phrase => ({ key, values });
