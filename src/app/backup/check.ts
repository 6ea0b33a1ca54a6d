// Checks each record of a backup, and names those that are left out.
import type { Game } from '../../engine/contract/game.ts';
import { read } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Label } from '../../messages/phrase.ts';
import { Pace } from '../../platform/pace.ts';
import { GARBLED, type Backup, type Frame } from '../../storage/backup-file.ts';
import { mapParts, type PartName } from '../../storage/parts.ts';
import {
  endingId,
  keySchema,
  logSchema,
  roundSchema,
  type Finished,
  type Result,
  type RideNote,
  type Save,
} from '../../storage/records.ts';
import { parseSettings } from '../../storage/settings.ts';
import { checkNote, checkResult, checkRound, Replayer } from './possible.ts';

/** A record that is left out. Of a result, its `log` or its `deal` alone can be. */
export interface Unreadable {
  kind: 'round' | 'result' | 'log' | 'deal' | 'settings' | PartName;
  /** Its place in its list, from 1. */
  number: number;
  game?: string;
  reason?: Label;
}

export interface Checked extends Backup {
  unreadable: Unreadable[];
}

export interface Checkers {
  /** Undefined for a game that this version does not have. */
  loadGame(id: string): Promise<Game | undefined>;
  parseResult(record: unknown): Result | null;
}

const field = (record: unknown, key: string): unknown =>
  (Object(record) as Record<string, unknown>)[key];

const gameOf = (record: unknown) => read(keySchema, field(record, 'game')) ?? undefined;

async function loadGames({ rounds, results }: Frame, { loadGame }: Checkers) {
  const games = new Map<unknown, Game | undefined>();
  for (const id of new Set([...rounds, ...results].map((record) => field(record, 'game')))) {
    if (typeof id === 'string') games.set(id, await loadGame(id));
  }
  return games;
}

/** Throws a `Refusal` for a file with a round from newer rules. */
export async function checkBackup(
  frame: Frame,
  checkers: Checkers,
  pace = new Pace(),
): Promise<Checked> {
  const unreadable: Unreadable[] = [];
  const isGarbled = (value: unknown) => frame.garbled && JSON.stringify(value).includes(GARBLED);
  const games = await loadGames(frame, checkers);
  for (const record of frame.rounds) {
    const round = read(roundSchema, record);
    const known = games.get(round?.game)?.rulesVersion;
    if (known && round!.rulesVersion > known) throw new Refusal('backup.newerGame');
  }

  /** `parse` gives null for a damaged record, or throws a `Refusal` that says what is wrong. */
  async function sound<Value>(
    kind: Unreadable['kind'],
    records: unknown[],
    step: Pace,
    parse: (record: unknown, number: number) => Value | null | Promise<Value | null>,
    keyOf: (value: Value) => string,
  ) {
    const byKey = new Map<string, Value>();
    await step.map(records, async (record, index) => {
      let reason: Label | undefined;
      try {
        const value = await parse(record, index + 1);
        if (value !== null && !isGarbled(value)) return void byKey.set(keyOf(value), value);
        if (value !== null) reason = 'backup.garbled';
      } catch (error) {
        if (error instanceof Refusal) reason = error.reason;
      }
      unreadable.push({ kind, number: index + 1, game: gameOf(record), reason });
    });
    return [...byKey.values()];
  }

  const [roundReplayer, resultReplayer] = [new Replayer(pace), new Replayer(pace)];

  async function parseSave(record: unknown): Promise<Save | null> {
    const round = read(roundSchema, record);
    const log = read(logSchema, field(record, 'log'));
    const game = games.get(round?.game);
    if (!round || !log || !game) return null;
    await checkRound(game, { round, log }, roundReplayer);
    return { round, log };
  }

  async function parseFinished(record: unknown, number: number): Promise<Finished | null> {
    const result = checkers.parseResult(record);
    if (!result) return null;
    const stored = field(record, 'log');
    const log = read(logSchema, stored);
    const whole: Finished = log ? { ...result, log } : result;
    const game = games.get(result.game);
    // A later version's game is let through.
    const kept = game ? await checkResult(game, whole, resultReplayer) : whole;
    const lost = kept.deal !== result.deal ? 'deal' : stored !== undefined && !kept.log && 'log';
    if (lost) unreadable.push({ kind: lost, number, game: result.game });
    return kept;
  }

  const idOf = ({ round }: Save) => round.id;
  const saves = await sound('round', frame.rounds, pace.part(0, 0.05), parseSave, idOf);
  const results = await sound(
    'result',
    frame.results,
    pace.part(0.05, 0.9),
    parseFinished,
    endingId,
  );

  const { readable, damaged } = parseSettings(frame.settings);
  const legible = Object.entries(readable).filter(([, value]) => !isGarbled(value));
  if (legible.length < Object.keys(readable).length) {
    unreadable.push({ kind: 'settings', number: 1, reason: 'backup.garbled' });
  } else if (damaged.length) unreadable.push({ kind: 'settings', number: 1 });

  const parts = await mapParts((name, { schema, keyOf }) => {
    function parse(record: unknown) {
      const item = read(schema, record);
      if (item && name === 'rides') checkNote(item as RideNote);
      return item;
    }
    return sound(name, frame[name], pace.part(0.9, 1), parse, keyOf);
  });
  return { settings: Object.fromEntries(legible), saves, results, ...parts, unreadable };
}
