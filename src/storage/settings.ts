import * as v from 'valibot';
import { isDate } from '../engine/calendar.ts';
import { read } from '../engine/parse.ts';
import { fieldsSchema, nameSchema, recordOf, whole } from '../engine/schema.ts';
import { keySchema, optionsSchema } from './records.ts';

/** The first paint's inline script reads the theme and language from here too. */
export const SETTINGS_KEY = 'fivestop.settings';

const fields = {
  theme: v.picklist(['system', 'light', 'dark']),
  /** A language's tag, or empty to follow the browser. */
  language: v.pipe(v.string(), v.maxLength(35)),
  sound: v.boolean(),
  vibration: v.boolean(),
  symbols: v.boolean(),
  shortcuts: v.boolean(),
  /** The screen stays on while a board is in play. */
  awake: v.boolean(),
  /** In landscape, a board's controls are on its left. */
  controlsLeft: v.boolean(),
  /** The name last saved with a score. */
  name: nameSchema,
  /** The twists that have been played, each as `<game>/<twist>`. */
  met: v.array(keySchema),
  /** Each choice of travel days, oldest first. Before the first they are Monday to Friday. */
  travel: v.array(v.object({ from: v.custom<string>(isDate), weekdays: v.array(whole(0, 6)) })),
  /** By game: the main menu's options. */
  options: recordOf(keySchema, optionsSchema),
  /** By game: the variant last played. A game that has none has never been played. */
  variants: recordOf(keySchema, keySchema),
};

export type Settings = { [Field in keyof typeof fields]: v.InferOutput<(typeof fields)[Field]> };

export const defaultSettings: Settings = {
  theme: 'system',
  language: '',
  sound: false,
  vibration: true,
  symbols: true,
  shortcuts: true,
  awake: true,
  controlsLeft: false,
  name: '',
  met: [],
  travel: [],
  options: {},
  variants: {},
};

/** The settings that can be read from a value. One bad field leaves the others standing. */
export function parseSettings(value: unknown): { readable: Partial<Settings>; damaged: boolean } {
  if (!v.is(fieldsSchema, value)) return { readable: {}, damaged: true };
  const present = Object.entries(fields)
    .filter(([field]) => field in value)
    .map(([field, schema]) => [field, read<unknown>(schema, value[field])]);
  const valid = present.filter(([, parsed]) => parsed !== null);
  return { readable: Object.fromEntries(valid), damaged: valid.length < present.length };
}

/** The stored settings and, where any of it was unreadable, the text as it was found. */
export function loadSettings(): { settings: Settings; damaged?: string } {
  let text: string | null = null;
  try {
    text = localStorage.getItem(SETTINGS_KEY);
    const { readable, damaged } = parseSettings(JSON.parse(text ?? '{}'));
    return {
      settings: { ...defaultSettings, ...readable },
      damaged: (damaged && text) || undefined,
    };
  } catch {
    return { settings: defaultSettings, damaged: text ?? undefined };
  }
}

/** False when the browser refuses. */
export function saveSettings(settings: Settings): boolean {
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
    return true;
  } catch {
    return false;
  }
}
