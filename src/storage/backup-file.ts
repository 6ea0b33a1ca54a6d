// The backup file: writing one, and reading one from whatever a person hands over.
import { Refusal } from '../engine/refusal.ts';
import { Pace } from '../platform/pace.ts';
import { outlineOf, parseObject } from './long-json.ts';
import { migrate } from './migrations.ts';
import { partList, type PartName, type Parts } from './parts.ts';
import { FORMAT, type Finished, type Save } from './records.ts';
import type { Settings } from './settings.ts';

const NAME = 'fivestop-backup';

/** They bound the work of reading a file. An export that would pass one is split into several. */
export const LIMITS = {
  bytes: 50_000_000,
  depth: 32,
  /** Objects and lists. */
  containers: 3_000_000,
  rounds: 5_000,
  /** Results, and the items of every part. */
  records: 1_000_000,
};

/** What a decoder puts in place of bytes that it cannot read. */
export const GARBLED = '\ufffd';

export interface Backup extends Parts {
  settings: Partial<Settings>;
  saves: Save[];
  results: Finished[];
}

/** A file in the present format. Its records are checked one by one, so that none spoils the rest. */
export interface Frame extends Record<'rounds' | 'results' | PartName, unknown[]> {
  settings: unknown;
  /** Some of its bytes could not be decoded. */
  garbled: boolean;
}

/** The lists that count as records. */
const listNames = ['results' as const, ...partList.map(([name]) => name)];

const recordsIn = (lists: Record<'results' | PartName, unknown[]>) =>
  listNames.reduce((sum, name) => sum + lists[name].length, 0);

/** One record a line, so that a person can read it and a diff means something. */
export function writeBackup(backup: Backup): string {
  const field = (name: string, records: unknown[]) =>
    `"${name}": [${records.map((record) => `\n${JSON.stringify(record)}`).join(',')}\n]`;
  const rounds = backup.saves.map(({ round, log }) => ({ ...round, log }));
  const lists = [field('rounds', rounds), ...listNames.map((name) => field(name, backup[name]))];
  const settings = JSON.stringify(backup.settings);
  const head = `"format": "${NAME}",\n"version": ${FORMAT},\n"settings": ${settings}`;
  // Escaped, a name that really holds this character is not taken for a garbled one.
  return `{\n${[head, ...lists].join(',\n')}\n}\n`.replaceAll(GARBLED, '\\ufffd');
}

/** One file or, where that would be past a limit, several that are each a backup of their own. */
export async function writeBackups(backup: Backup, limits = LIMITS): Promise<string[]> {
  const text = writeBackup(backup);
  const [rounds, records] = [backup.saves.length, recordsIn(backup)];
  const fits =
    rounds <= limits.rounds &&
    records <= limits.records &&
    new Blob([text]).size <= limits.bytes &&
    (await new Pace().run(outlineOf(text))).containers <= limits.containers;
  if (fits || rounds + records < 2) return [text];

  const halves = [0, 1].map((half) => {
    let seen = 0;
    const lists = (['saves', ...listNames] as const).map((name) => [
      name,
      backup[name].filter(() => seen++ % 2 === half),
    ]);
    return writeBackups({ ...backup, ...Object.fromEntries(lists) }, limits);
  });
  return (await Promise.all(halves)).flat();
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.bytes) {
    throw new Refusal('backup.tooLarge', { megabytes: LIMITS.bytes / 1_000_000 });
  }
}

/** Throws a `Refusal` for a file that is not a whole backup of a known version. */
export async function readFrame(text: string, pace = new Pace()): Promise<Frame> {
  const value = await parseFile(text.trim(), pace.part(0, 0.9));
  const { format, version, settings = {} } = value;
  if (format !== NAME) throw new Refusal('backup.notBackup');
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Refusal('backup.noVersion');
  }
  if (version > FORMAT) throw new Refusal('backup.newer');

  const list = (name: string): unknown[] => {
    const records = value[name];
    if (Array.isArray(records)) return records;
    throw new Refusal('backup.noList', { name });
  };
  const [rounds, results] = [list('rounds'), list('results')];
  const parts = Object.fromEntries(
    partList.map(([name, { since }]) => [name, version < since ? [] : list(name)]),
  ) as Record<PartName, unknown[]>;
  if (rounds.length > LIMITS.rounds) {
    throw new Refusal('backup.tooManyRounds', { most: LIMITS.rounds });
  }
  if (recordsIn({ results, ...parts }) > LIMITS.records) {
    throw new Refusal('backup.tooManyRecords', { most: LIMITS.records });
  }
  const migrated = await migrate({ rounds, results, settings }, version, pace.part(0.9));
  return { ...migrated, ...parts, garbled: text.includes(GARBLED) };
}

async function parseFile(text: string, pace: Pace): Promise<Record<string, unknown>> {
  if (!text) throw new Refusal('backup.empty');
  const [named, isObject] = [text.includes(NAME), text.startsWith('{')];
  if (!named && !isObject) throw new Refusal('backup.notBackup');

  const outline = await pace.part(0, 0.5).run(outlineOf(text));
  if (outline.depth > LIMITS.depth) throw new Refusal('backup.tooDeep', { most: LIMITS.depth });
  if (outline.containers > LIMITS.containers) {
    throw new Refusal('backup.tooManyParts', { most: LIMITS.containers });
  }
  try {
    return await pace.part(0.5, 1).run(parseObject(text, outline));
  } catch {
    if (!outline.closed) throw new Refusal('backup.cutShort');
    throw new Refusal(named ? 'backup.notJson' : 'backup.notBackup');
  }
}
