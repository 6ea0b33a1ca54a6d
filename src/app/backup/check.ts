// Checks each record of a backup. Paused rounds are replayed by their games.
import type { Game } from '../../engine/game.ts';
import { read } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Label } from '../../messages/phrase.ts';
import { GARBLED, type Backup, type Frame } from '../../storage/backup-file.ts';
import {
  damagedSchema,
  endingId,
  keySchema,
  logSchema,
  rideNoteSchema,
  roundSchema,
  type Finished,
  type Result,
  type Save,
} from '../../storage/records.ts';
import { parseSettings } from '../../storage/settings.ts';
import { restore } from '../round/restore.ts';

/** How much an import replays. A round beyond that is taken as it is, and checked when it is opened. */
const REPLAY_BUDGET = { moves: 200_000, ticks: 1_000_000 };

/** A record that is left out. */
export interface Unreadable {
  kind: 'round' | 'result' | 'log' | 'ride' | 'tried' | 'damaged' | 'settings';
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

const unique = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** Throws a `Refusal` for a file with a round from newer rules. */
export async function checkBackup(frame: Frame, checkers: Checkers): Promise<Checked> {
  const unreadable: Unreadable[] = [];
  const isGarbled = (value: unknown) => frame.garbled && JSON.stringify(value).includes(GARBLED);

  /** `parse` gives null for a damaged record, or throws a `Refusal` that says what is wrong. */
  function sound<Value>(
    kind: Unreadable['kind'],
    records: unknown[],
    parse: (record: unknown, number: number) => Value | null,
  ) {
    return records.flatMap((record, index) => {
      let reason: Label | undefined;
      try {
        const value = parse(record, index + 1);
        if (value !== null && !isGarbled(value)) return [value];
        if (value !== null) reason = 'pages.backup.garbled';
      } catch (error) {
        if (error instanceof Refusal) reason = error.reason;
      }
      unreadable.push({ kind, number: index + 1, game: gameOf(record), reason });
      return [];
    });
  }

  function parseFinished(record: unknown, number: number): Finished | null {
    const result = checkers.parseResult(record);
    const stored = field(record, 'log');
    if (!result || stored === undefined) return result;
    const log = read(logSchema, stored);
    if (!log) unreadable.push({ kind: 'log', number, game: result.game });
    return log ? { ...result, log } : result;
  }

  const saves = sound('round', frame.rounds, await roundChecker(frame.rounds, checkers));
  const results = sound('result', frame.results, parseFinished);

  const { readable, damaged } = parseSettings(frame.settings);
  const legible = Object.entries(readable).filter(([, value]) => !isGarbled(value));
  if (legible.length < Object.keys(readable).length) {
    unreadable.push({ kind: 'settings', number: 1, reason: 'pages.backup.garbled' });
  } else if (damaged) unreadable.push({ kind: 'settings', number: 1 });

  return {
    settings: Object.fromEntries(legible),
    saves: unique(saves, ({ round }) => round.id),
    results: unique(results, endingId),
    rides: sound('ride', frame.rides, (record) => read(rideNoteSchema, record)),
    tried: [...new Set(sound('tried', frame.tried, (key) => read(keySchema, key)))],
    damaged: unique(
      sound('damaged', frame.damaged, (record) => read(damagedSchema, record)),
      ({ id }) => id,
    ),
    unreadable,
  };
}

/** Loads the games that these rounds need, and gives a function that checks one round. */
async function roundChecker(records: unknown[], { loadGame }: Checkers) {
  const games = new Map<string, Game | undefined>();
  for (const record of records) {
    const round = read(roundSchema, record);
    if (!round) continue;
    const game = await loadGame(round.game);
    if (game && round.rulesVersion > game.rulesVersion) throw new Refusal('pages.backup.newerGame');
    games.set(round.game, game);
  }

  const left = { ...REPLAY_BUDGET };
  return (record: unknown): Save | null => {
    const round = read(roundSchema, record);
    const log = read(logSchema, field(record, 'log'));
    const game = round && games.get(round.game);
    if (!round || !log || !game) return null;

    const ticks = ticksOf(game, log);
    const affordable = log.length <= left.moves && ticks <= left.ticks;
    if (affordable) {
      left.moves -= log.length;
      left.ticks -= ticks;
    }
    restore(game, { round, log: affordable ? log : [] });
    return { round, log };
  };
}

function ticksOf(game: Game, log: Save['log']): number {
  if (!game.ticks) return 0;
  return log.reduce((sum, entry) => {
    const action = read(game.actionSchema, entry.action);
    return sum + (action === null ? 0 : (game.ticks?.(action) ?? 0));
  }, 0);
}
