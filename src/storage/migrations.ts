// The ladder of migrations, which the database and backups both climb. A game's own deals and logs
// are migrated by its `Game.migrations` instead.
import { endingId, FORMAT } from './records.ts';

/** Records as they were stored, unchecked. A step passes on whatever it cannot make sense of. */
export interface Records {
  rounds: unknown[];
  results: unknown[];
}

type Fields = Record<string, unknown>;

const fieldsOf = (record: unknown) => Object(record) as Fields;

const mapFields = (records: unknown[], change: (record: Fields) => Fields) =>
  records.map((record) =>
    typeof record === 'object' && record !== null ? change(record as Fields) : record,
  );

function originOf(daily: unknown, link: unknown) {
  if (daily !== undefined) return { ...fieldsOf(daily), kind: 'daily' };
  return link === undefined ? { kind: 'free' } : { kind: 'link', text: fieldsOf(link).text };
}

/** Format 2 has origins and lists of challenges, and no name for the computer. */
function toFormat2({ rounds, results }: Records): Records {
  const paused = new Set(rounds.map((round) => fieldsOf(round).id));
  return {
    rounds: mapFields(rounds, ({ daily, link, ...round }) => {
      const { challenge } = fieldsOf(link);
      return {
        ...round,
        origin: originOf(daily, link),
        challenges: challenge === undefined ? [] : [challenge],
      };
    }),
    results: mapFields(results, ({ daily, linked, ...result }) => {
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

/** The first step leads from format 1 to format 2, and so on. */
const steps = [toFormat2];

export function migrate(records: Records, from: number): Records {
  return from < FORMAT ? migrate(steps[from - 1]!(records), from + 1) : records;
}
