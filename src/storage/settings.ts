// What the settings are. A new one takes a line in `fields` and one in `defaultSettings`.
import * as v from 'valibot';
import { isDate } from '../engine/calendar.ts';
import { read } from '../engine/parse.ts';
import { riderSchema } from '../engine/rider.ts';
import { fieldsSchema, nameSchema, recordOf, whole } from '../engine/schema.ts';
import { withChoice } from '../engine/travel.ts';
import { keySchema, optionsSchema } from './records.ts';

/** Where localStorage has its copy. The first paint's inline script reads it too. */
export const SETTINGS_KEY = 'fivestop.settings';

/** How many fields that this release does not know are kept, and how many choices of travel days. */
const MOST = { unknown: 100, choices: 2000 };

export const MOST_RIDERS = 200;

const dateSchema = v.custom<string>(isDate);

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
  /** A friend's marker shows while their deal is played. */
  race: v.boolean(),
  /** The colours of the player's train. */
  livery: keySchema,
  /** The name last saved with a score. */
  name: nameSchema,
  /** The id that this install's links carry. Empty until the database has answered. */
  rider: v.union([riderSchema, v.literal('')]),
  /** The ids of the player's other installs, which came with their backups. */
  otherRiders: v.pipe(v.array(riderSchema), v.maxLength(MOST_RIDERS)),
  /** The twists that have been played, each as `<game>/<twist>`. */
  met: v.array(keySchema),
  /** The games whose stop of the first ride was skipped. */
  firstRideSkips: v.array(keySchema),
  /** Each choice of travel days, oldest first. Before the first they are Monday to Friday. */
  travel: v.pipe(
    v.array(v.object({ from: dateSchema, weekdays: v.pipe(v.array(whole(0, 6)), v.maxLength(7)) })),
    v.maxLength(MOST.choices),
    v.sortItems((a, b) => (a.from < b.from ? -1 : 1)),
  ),
  /** By game: the main menu's options. */
  options: recordOf(keySchema, optionsSchema),
  /** By game: the variant last played. A game that has none has never been played. */
  variants: recordOf(keySchema, keySchema),
  /** How far from the rating Express's puzzles are. */
  aim: v.picklist(['easier', 'normal', 'harder']),
  /** What this device's Express puzzles follow from, or 0 before the first. */
  expressSeed: whole(),
  /** What the next trip is to be like. `leftOut` are games. */
  tripChoice: v.object({
    minutes: whole(1, 60),
    leftOut: v.array(keySchema),
    standing: v.boolean(),
  }),
  /** The latest trip. Its id is empty before the first. */
  trip: v.object({
    id: nameSchema,
    minutes: whole(),
    games: v.array(keySchema),
    ended: v.boolean(),
  }),
  /** The date of the last whole export from this device, or empty. */
  exportedOn: v.union([dateSchema, v.literal('')]),
  /** Home may say that there is play with no backup. */
  backupReminder: v.boolean(),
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
  race: true,
  livery: 'classic',
  name: '',
  rider: '',
  otherRiders: [],
  met: [],
  firstRideSkips: [],
  travel: [],
  options: {},
  variants: {},
  aim: 'normal',
  expressSeed: 0,
  tripChoice: { minutes: 10, leftOut: [], standing: false },
  trip: { id: '', minutes: 0, games: [], ended: true },
  exportedOn: '',
  backupReminder: true,
};

const OF_ONE_DEVICE = ['exportedOn', 'backupReminder', 'expressSeed'];

/** The settings without those that are about one device, which no backup carries. */
export const portable = (settings: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(Object.entries(settings).filter(([field]) => !OF_ONE_DEVICE.includes(field)));

/** What a new player starts with in place of a default, on a first visit and after an erasure. */
export type NewSettings = () => Partial<Settings>;

/** The fields that collect things, once the changes are added to them. */
const collected = (settings: Settings, { met, travel, options, variants }: Partial<Settings>) => ({
  ...(met && { met: [...new Set([...settings.met, ...met])] }),
  ...(travel && { travel: travel.reduce(withChoice, settings.travel) }),
  ...(options && { options: { ...settings.options, ...options } }),
  ...(variants && { variants: { ...settings.variants, ...variants } }),
});

/** Whether a change adds to a field that collects things. */
export const collects = (changes: Partial<Settings>): boolean =>
  Object.keys(collected(defaultSettings, changes)).length > 0;

/**
 * A change replaces a field, except that it adds to those that collect things. So a tab that has not
 * read the latest settings, or could not, takes nothing away.
 */
export function withChanges(settings: Settings, changes: Partial<Settings>): Settings {
  return { ...settings, ...changes, ...collected(settings, changes) };
}

export interface ParsedSettings {
  /** With any fields that this release does not know, as they were found. */
  readable: Partial<Settings>;
  /** The names of the others. */
  damaged: string[];
}

/** The name under which something that holds no fields at all is reported. No field can have it. */
export const NO_FIELD = '';

/** One bad field leaves the others standing. */
export function parseSettings(value: unknown): ParsedSettings {
  if (!v.is(fieldsSchema, value)) return { readable: {}, damaged: [NO_FIELD] };
  const schemas = new Map<string, v.GenericSchema>(Object.entries(fields));
  const readable: [string, unknown][] = [];
  const damaged: string[] = [];
  let unknown = 0;
  for (const [field, found] of Object.entries(value)) {
    const schema = schemas.get(field);
    const parsed = schema ? read(schema, found) : found;
    const isSound = schema ? parsed !== null : v.is(keySchema, field) && ++unknown <= MOST.unknown;
    if (isSound) readable.push([field, parsed]);
    else damaged.push(field);
  }
  return { readable: Object.fromEntries(readable), damaged };
}
