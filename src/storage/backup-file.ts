// The backup file: writing one, and reading one from whatever a person hands over.
import { Refusal } from '../engine/refusal.ts';
import { migrate } from './migrations.ts';
import { FORMAT, type Damaged, type Finished, type RideNote, type Save } from './records.ts';
import type { Settings } from './settings.ts';

const NAME = 'fivestop-backup';

/** They bound the work of reading a file. An export that would pass one is split into several. */
export const LIMITS = {
  bytes: 50_000_000,
  depth: 32,
  /** Objects and lists. */
  containers: 3_000_000,
  rounds: 5_000,
  /** Results, notes on rides, tried deals and damaged records. */
  records: 1_000_000,
};

/** What a decoder puts in place of bytes that it cannot read. */
export const GARBLED = '\ufffd';

export interface Backup {
  settings: Partial<Settings>;
  saves: Save[];
  results: Finished[];
  rides: RideNote[];
  tried: string[];
  damaged: Damaged[];
}

/** A file in the present format. Its records are checked one by one, so that none spoils the rest. */
export interface Frame {
  settings: unknown;
  rounds: unknown[];
  results: unknown[];
  rides: unknown[];
  tried: unknown[];
  damaged: unknown[];
  /** Some of its bytes could not be decoded. */
  garbled: boolean;
}

/** One record a line, so that a person can read it and a diff means something. */
export function writeBackup({ settings, saves, results, rides, tried, damaged }: Backup): string {
  const lines = (records: unknown[]) =>
    `[${records.map((record) => `\n${JSON.stringify(record)}`).join(',')}\n]`;
  const rounds = saves.map(({ round, log }) => ({ ...round, log }));
  const parts = Object.entries({ rounds, results, rides, tried, damaged }).map(
    ([name, records]) => `"${name}": ${lines(records)}`,
  );
  const head = `"format": "${NAME}",\n"version": ${FORMAT},\n"settings": ${JSON.stringify(settings)}`;
  // Escaped, a name that really holds this character is not taken for a garbled one.
  return `{\n${[head, ...parts].join(',\n')}\n}\n`.replaceAll(GARBLED, '\\ufffd');
}

/** One file or, where that would be past a limit, several that are each a backup of their own. */
export function writeBackups(backup: Backup, limits = LIMITS): string[] {
  const { settings, saves, results, rides, tried, damaged } = backup;
  const text = writeBackup(backup);
  const records = results.length + rides.length + tried.length + damaged.length;
  const fits =
    saves.length <= limits.rounds &&
    records <= limits.records &&
    new Blob([text]).size <= limits.bytes &&
    measure(text).containers <= limits.containers;
  if (fits || saves.length + records < 2) return [text];

  const halves = [0, 1].map((half) => {
    let seen = 0;
    const everyOther = <Item>(items: Item[]) => items.filter(() => seen++ % 2 === half);
    return {
      settings,
      saves: everyOther(saves),
      results: everyOther(results),
      rides: everyOther(rides),
      tried: everyOther(tried),
      damaged: everyOther(damaged),
    };
  });
  return halves.flatMap((half) => writeBackups(half, limits));
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.bytes) {
    throw new Refusal('pages.backup.tooLarge', { megabytes: LIMITS.bytes / 1_000_000 });
  }
}

/** Throws a `Refusal` for a file that is not a whole backup of a known version. */
export function readFrame(text: string): Frame {
  const value = parseFile(text.trim());
  const { format, version, settings = {} } = value;
  if (format !== NAME) throw new Refusal('pages.backup.notBackup');
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Refusal('pages.backup.noVersion');
  }
  if (version > FORMAT) throw new Refusal('pages.backup.newer');

  const list = (name: string): unknown[] => {
    const records = value[name];
    if (Array.isArray(records)) return records;
    throw new Refusal('pages.backup.noList', { name });
  };
  const [rounds, results] = [list('rounds'), list('results')];
  const [tried, damaged] = [list('tried'), list('damaged')];
  const rides = version > 1 ? list('rides') : [];
  if (rounds.length > LIMITS.rounds) {
    throw new Refusal('pages.backup.tooManyRounds', { most: LIMITS.rounds });
  }
  if (results.length + rides.length + tried.length + damaged.length > LIMITS.records) {
    throw new Refusal('pages.backup.tooManyRecords', { most: LIMITS.records });
  }
  const garbled = text.includes(GARBLED);
  return { settings, ...migrate({ rounds, results }, version), rides, tried, damaged, garbled };
}

function parseFile(text: string): Record<string, unknown> {
  if (!text) throw new Refusal('pages.backup.empty');
  const named = text.includes(NAME);
  if (!named && !text.startsWith('{')) throw new Refusal('pages.backup.notBackup');

  const { depth, containers, closed } = measure(text);
  if (depth > LIMITS.depth) throw new Refusal('pages.backup.tooDeep', { most: LIMITS.depth });
  if (containers > LIMITS.containers) {
    throw new Refusal('pages.backup.tooManyParts', { most: LIMITS.containers });
  }
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    if (!closed) throw new Refusal('pages.backup.cutShort');
    throw new Refusal(named ? 'pages.backup.notJson' : 'pages.backup.notBackup');
  }
}

/** The objects and lists of some JSON, without parsing it: how deep, how many, and if all end. */
function measure(text: string) {
  let open = 0;
  let depth = 0;
  let containers = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === '\\');
    else if (character === '}' || character === ']') open--;
    else if (character === '{' || character === '[') {
      depth = Math.max(depth, ++open);
      containers++;
    }
  }
  return { depth, containers, closed: open <= 0 };
}
