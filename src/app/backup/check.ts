// Checks each record of a backup. Paused rounds are replayed by their games.
import * as v from 'valibot';
import { read } from '../../engine/parse.ts';
import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { t } from '../../messages/t.ts';
import type { Backup, Frame } from '../../storage/backup-file.ts';
import {
  damagedSchema,
  entrySchema,
  keySchema,
  roundSchema,
  type Result,
  type Save,
} from '../../storage/records.ts';
import { parseSettings } from '../../storage/settings.ts';
import { NewerRules, restore } from '../round/restore.ts';

const MAX_ROUNDS = 5_000;
const MAX_LOG = 50_000;
const MAX_ENTRIES = 500_000;
const MAX_TICKS = 2_000_000;
const MAX_RECORDS = 1_000_000;

export interface Checked extends Backup {
  /** A line for each record that is left out. */
  unreadable: string[];
}

export interface Checkers {
  /** A game and its name, or undefined for one that this version does not have. */
  loadGame(id: string): Promise<{ game: Game; name: string } | undefined>;
  parseResult(record: unknown): Result | null;
}

const field = (record: unknown, key: string): unknown =>
  (Object(record) as Record<string, unknown>)[key];
const logOf = (record: unknown): unknown[] => {
  const log = field(record, 'log');
  return Array.isArray(log) ? log : [];
};

function limit(amount: number, most: number, what: string) {
  if (amount > most) {
    throw new Refusal(
      `This backup has more than ${most.toLocaleString('en')} ${what}, which is the limit.`,
    );
  }
}

/** Throws a `Refusal` for a file past a limit, or with a round from newer rules. */
export async function checkBackup(
  frame: Frame,
  { loadGame, parseResult }: Checkers,
): Promise<Checked> {
  limit(frame.rounds.length, MAX_ROUNDS, 'paused games');
  limit(frame.results.length + frame.tried.length + frame.damaged.length, MAX_RECORDS, 'records');
  const lengths = frame.rounds.map((record) => logOf(record).length);
  limit(Math.max(0, ...lengths), MAX_LOG, 'moves in one game’s log');
  limit(
    lengths.reduce((sum, length) => sum + length, 0),
    MAX_ENTRIES,
    'moves in all its logs',
  );

  const unreadable: string[] = [];
  const sound = <Value>(
    records: unknown[],
    kind: string,
    parse: (record: unknown) => Value | null,
  ) =>
    records.flatMap((record, index) => {
      const value = parse(record);
      if (value === null) unreadable.push(`${kind} ${index + 1}${gameOf(record)}`);
      return value === null ? [] : [value];
    });

  const saves = await checkRounds(frame.rounds, loadGame, unreadable);
  const results = sound(frame.results, 'Result', parseResult);
  const settings = parseSettings(frame.settings);
  if (settings.damaged) unreadable.push('Some of the settings');
  return {
    settings: settings.readable,
    saves: unique(saves, ({ round }) => round.id),
    results: unique(results, ({ id }) => id),
    tried: [...new Set(sound(frame.tried, 'Tried deal', (key) => read(keySchema, key)))],
    damaged: unique(
      sound(frame.damaged, 'Set-aside record', (record) => read(damagedSchema, record)),
      ({ id }) => id,
    ),
    unreadable,
  };
}

const unique = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

function gameOf(record: unknown): string {
  const id = read(keySchema, field(record, 'game'));
  return id ? ` (${id})` : '';
}

async function checkRounds(
  records: unknown[],
  loadGame: Checkers['loadGame'],
  unreadable: string[],
) {
  const candidates: { save: Save; game: Game; label: string }[] = [];
  let ticks = 0;
  for (const [index, record] of records.entries()) {
    const round = read(roundSchema, record);
    const log = read(v.array(entrySchema), field(record, 'log'));
    const known = round && (await loadGame(round.game));
    const label = `Paused game ${index + 1}${known ? ` (${known.name})` : gameOf(record)}`;
    if (!round || !log || !known) {
      unreadable.push(label);
      continue;
    }
    const { game } = known;
    for (const entry of game.ticks ? log : []) {
      const action = read(game.actionSchema, entry.action);
      ticks += action === null ? 0 : (game.ticks?.(action) ?? 0);
    }
    limit(ticks, MAX_TICKS, 'ticks of real-time play');
    candidates.push({ save: { round, log }, game, label });
  }

  // Only now, with the whole cost known to be bounded, is anything replayed.
  return candidates.flatMap(({ save, game, label }) => {
    try {
      return restore(game, save).save;
    } catch (error) {
      if (error instanceof NewerRules) {
        throw new Refusal(
          'This backup has a game from a newer version of Fivestop. Update the app to import it.',
        );
      }
      unreadable.push(error instanceof Refusal ? `${label}: ${t(error.reason)}` : label);
      return [];
    }
  });
}
