import { createSubscriber } from 'svelte/reactivity';
import type { Label, MessageValues } from './phrase.ts';

/** Compiled messages, by key. */
export type Messages = Record<string, (values: object) => string>;

const messages: Messages = {};
let redraw = () => {};

/** Has the calling effect run again when the language changes. */
export const followLanguage = createSubscriber((update) => void (redraw = update));

export function addMessages(added: Messages): void {
  Object.assign(messages, added);
}

/** Puts another language's messages in their place. Whatever shows them is drawn again. */
export function replaceMessages(others: Messages): void {
  addMessages(others);
  redraw();
}

/** The right-to-left scripts, and the controls that set a direction. */
const REORDERS =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** In Arabic, it is the letters of any other script that run the other way. */
const NOT_ARABIC = /[^\P{L}\p{scx=Arab}]/u;
let runsOtherWay = REORDERS;

export function setDirection(dir: string): void {
  runsOtherWay = dir === 'rtl' ? NOT_ARABIC : REORDERS;
}

/** A value such as `won`, by which a message picks its wording. It must reach the message as it is. */
const CODE = /^[a-z][a-zA-Z]*$/;

/** Keeps a value that runs the other way, such as a name, from reordering the words around it. */
const isolated = (value: unknown) =>
  typeof value === 'string' && runsOtherWay.test(value) && !CODE.test(value)
    ? `\u2068${value}\u2069`
    : value;

/** A message in the player's language. One whose part is not loaded shows as its key. */
export function t(label: Label): string;
export function t<Key extends keyof MessageValues>(key: Key, values: MessageValues[Key]): string;
export function t(label: Label | keyof MessageValues, given?: object): string {
  followLanguage();
  const { key, values = {} } = typeof label === 'string' ? { key: label, values: given } : label;
  const entries = Object.entries(values).map(([name, value]) => [name, isolated(value)]);
  return messages[key]?.(Object.fromEntries(entries)) ?? key;
}
