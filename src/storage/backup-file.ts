// The backup file, version 1: writing one, and reading one from whatever a person hands over.
import { Refusal } from '../engine/refusal.ts';
import type { Damaged, Result, Save } from './records.ts';
import type { Settings } from './settings.ts';

const FORMAT = 'fivestop-backup';
const VERSION = 1;
export const MAX_BYTES = 50_000_000;
const MAX_DEPTH = 32;
/** Objects and lists. A sound file of the largest size has under half as many. */
const MAX_CONTAINERS = 3_000_000;

export interface Backup {
  settings: Partial<Settings>;
  saves: Save[];
  results: Result[];
  tried: string[];
  damaged: Damaged[];
}

/** The frame of a file. Its records are checked one by one, so that one cannot spoil the rest. */
export interface Frame {
  settings: unknown;
  rounds: unknown[];
  results: unknown[];
  tried: unknown[];
  damaged: unknown[];
}

/** One record a line, so that a person can read it and a diff means something. */
export function writeBackup({ settings, saves, results, tried, damaged }: Backup): string {
  const lines = (records: unknown[]) =>
    `[${records.map((record) => `\n${JSON.stringify(record)}`).join(',')}\n]`;
  const rounds = saves.map(({ round, log }) => ({ ...round, log: [...log] }));
  const parts = Object.entries({ rounds, results, tried, damaged }).map(
    ([name, records]) => `"${name}": ${lines(records)}`,
  );
  const head = `"format": "${FORMAT}",\n"version": ${VERSION},\n"settings": ${JSON.stringify(settings)}`;
  return `{\n${[head, ...parts].join(',\n')}\n}\n`;
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal('This file is over 50 MB, the limit for a backup.');
}

/** Throws a `Refusal` for a file that is not a whole backup of a known version. */
export function readFrame(bytes: Uint8Array): Frame {
  checkSize(bytes.length);
  const text = decode(bytes).trim();
  if (!text) throw new Refusal('This file is empty.');
  const notBackup = new Refusal('This file is not a Fivestop backup.');
  if (!text.startsWith('{') && !text.includes(FORMAT)) throw notBackup;

  const closed = checkNesting(text);
  let value: Record<string, unknown>;
  try {
    value = JSON.parse(text) as Record<string, unknown>;
  } catch {
    if (!closed) throw new Refusal('This file is cut short: its end is missing.');
    throw text.includes(FORMAT)
      ? new Refusal('This backup is damaged: it is not valid JSON.')
      : notBackup;
  }

  if (value.format !== FORMAT) throw notBackup;
  if (typeof value.version === 'number' && value.version > VERSION) {
    throw new Refusal(
      'This backup is from a newer version of Fivestop. Update the app to import it.',
    );
  }
  if (value.version !== VERSION)
    throw new Refusal('This backup is damaged: it has no valid version.');
  const list = (name: string) => {
    const records = value[name];
    if (Array.isArray(records)) return records;
    throw new Refusal(`This backup is damaged: its list “${name}” is missing.`);
  };
  const { settings = {} } = value;
  return {
    settings,
    rounds: list('rounds'),
    results: list('results'),
    tried: list('tried'),
    damaged: list('damaged'),
  };
}

/** A backup starts with ASCII, so its first two bytes tell UTF-16 from UTF-8, with a mark or not. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const big = first === 0xfe || (first === 0 && second !== 0);
  const little = first === 0xff || (first !== 0 && second === 0);
  if (big || little) return new TextDecoder(big ? 'utf-16be' : 'utf-16le').decode(bytes);
  const text = new TextDecoder().decode(bytes);
  try {
    // Streaming forgives a character cut in half at the very end, which has a better message.
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Guessing at a legacy encoding would garble names without a word.
    if (text.includes(FORMAT)) {
      throw new Refusal('This backup is not in UTF-8 or UTF-16. Save it again as UTF-8.');
    }
  }
  return text;
}

/** Bounds the work that parsing will take. Returns whether every bracket is closed. */
function checkNesting(text: string): boolean {
  let depth = 0;
  let containers = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === '\\');
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (++depth > MAX_DEPTH)
        throw new Refusal(
          `This file is nested more than ${MAX_DEPTH} levels deep, the limit for a backup.`,
        );
      if (++containers > MAX_CONTAINERS)
        throw new Refusal(
          'This file has over 3 million objects and lists, the limit for a backup.',
        );
    }
  }
  return depth <= 0;
}
