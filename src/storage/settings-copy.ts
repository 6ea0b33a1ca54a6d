// A copy, in localStorage, of the settings that the first screen is drawn with before the database
// has answered. The database's own then stand, so nothing that happens to the copy loses anything.
import * as v from 'valibot';
import { read } from '../engine/parse.ts';
import { fieldsSchema } from '../engine/schema.ts';
import { NO_FIELD, SETTINGS_KEY, type Settings } from './settings.ts';

const copySchema = v.pipe(v.string(), v.parseJson(), fieldsSchema);

/** Its fields, unchecked. */
export function readCopy(): Record<string, unknown> {
  try {
    const text = localStorage.getItem(SETTINGS_KEY) ?? '{}';
    return read(copySchema, text) ?? { [NO_FIELD]: text };
  } catch {
    return {};
  }
}

/** `others` are fields to leave there, since the database has not taken them over yet. */
export function writeCopy(settings: Settings, others: Record<string, unknown> = {}): void {
  const { theme, language, symbols, controlsLeft, options, variants } = settings;
  const copy = { ...others, theme, language, symbols, controlsLeft, options, variants };
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(copy));
  } catch {
    // Without it, the first paint is in the system's theme and language.
  }
}
