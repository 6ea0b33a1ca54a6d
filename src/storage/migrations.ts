// The ladder of migrations, which the database and backups both climb. A game's own deals and logs
// are migrated by its `Game.migrations` instead.
import * as v from 'valibot';
import { dateOf } from '../engine/calendar.ts';
import { isDated, originSchema } from '../engine/origin.ts';
import { read } from '../engine/parse.ts';
import { timeSchema } from '../engine/schema.ts';
import { keepEarned, playOf, streakOf } from '../engine/streak.ts';
import { now, zoneAt } from '../platform/clock.ts';
import { Pace } from '../platform/pace.ts';
import { endingId, FORMAT } from './records.ts';
import { addPlay, playsOf, type Days } from './results/days.ts';
import { parseSettings } from './settings.ts';

/** Records as they were stored, unchecked. A step passes on whatever it cannot make sense of. */
export interface Records {
  rounds: unknown[];
  results: unknown[];
  settings: unknown;
}

type Fields = Record<string, unknown>;

const fieldsOf = (record: unknown) => Object(record) as Fields;

const mapFields = (pace: Pace, records: unknown[], change: (record: Fields) => Fields) =>
  pace.map(records, (record) =>
    typeof record === 'object' && record !== null ? change(record as Fields) : record,
  );

function originOf(daily: unknown, link: unknown) {
  if (daily !== undefined) return { ...fieldsOf(daily), kind: 'daily' };
  return link === undefined ? { kind: 'free' } : { kind: 'link', text: fieldsOf(link).text };
}

/** Format 2 has origins and lists of challenges, and no name for the computer. */
async function toFormat2({ rounds, results, settings }: Records, pace: Pace): Promise<Records> {
  const paused = new Set(rounds.map((round) => fieldsOf(round).id));
  return {
    settings,
    rounds: await mapFields(pace, rounds, ({ daily, link, ...round }) => {
      const { challenge } = fieldsOf(link);
      return {
        ...round,
        origin: originOf(daily, link),
        challenges: challenge === undefined ? [] : [challenge],
      };
    }),
    results: await mapFields(pace, results, ({ daily, linked, ...result }) => {
      const { id, finishedAt, game, variant, players } = result;
      // An import could leave a result beside a paused round of the same id.
      if (paused.has(id) && typeof id === 'string' && typeof finishedAt === 'number') {
        result.id = endingId({ id, finishedAt });
      }
      if (game === 'pairs' && variant !== 'two' && Array.isArray(players)) {
        result.players = [players[0], null];
      }
      return {
        ...result,
        origin: originOf(daily, linked ? { text: '' } : undefined),
        challenges: [],
      };
    }),
  };
}

const timesSchema = v.object({ origin: originSchema, finishedAt: timeSchema });

/**
 * Format 3 records each result's order and time zone. Its streak counts every result, where format
 * 2's counted those begun on their own date, and it must come out no shorter.
 */
async function toFormat3(records: Records, pace: Pace): Promise<Records> {
  const [before, after]: [Days, Days] = [new Map(), new Map()];
  const results = await mapFields(pace, records.results, (result) => {
    const times = read(timesSchema, result);
    if (!times) return result;
    const { origin, finishedAt: at } = times;
    const begun = isDated(origin) ? origin : undefined;
    const zone = begun?.zone ?? zoneAt(at);
    const play = playOf({ at, zone }, begun);
    addPlay(after, play);
    if (begun && dateOf(begun) === begun.date) addPlay(before, play);
    return { ...result, zone, order: at };
  });

  const { travel = [] } = parseSettings(records.settings).readable;
  await pace.rest();
  const earned = streakOf(playsOf(before.values()), travel, now());
  await pace.rest();
  const kept = keepEarned([earned], playsOf(after.values()), travel, now());
  if (kept === travel) return { ...records, results };
  return { ...records, results, settings: { ...fieldsOf(records.settings), travel: kept } };
}

/** The first step leads from format 1 to format 2, and so on. */
const steps = [toFormat2, toFormat3];

export async function migrate(records: Records, from: number, pace = new Pace()): Promise<Records> {
  return from < FORMAT ? migrate(await steps[from - 1]!(records, pace), from + 1, pace) : records;
}
