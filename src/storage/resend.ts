// Sends the writes again that `carry.ts` packed before a reload.
import * as v from 'valibot';
import { read } from '../engine/parse.ts';
import { whole } from '../engine/schema.ts';
import { startingWith, transact } from './database.ts';
import { migrate } from './migrations.ts';
import type { Write } from './outbox.ts';
import {
  FORMAT,
  keySchema,
  logSchema,
  rideNoteSchema,
  roundSchema,
  type Round,
  type Save,
} from './records.ts';
import { finishRound } from './results/finish.ts';
import { occupantOf, putRound, readRounds } from './round-writes.ts';
import type { Store } from './store.ts';

const carriedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: whole(1, FORMAT),
    rounds: v.array(v.unknown()),
    results: v.array(v.unknown()),
    rides: v.array(rideNoteSchema),
    tried: v.array(keySchema),
  }),
);

const progressSchema = v.object({ log: logSchema, begins: v.boolean(), ends: v.boolean() });

/**
 * Stores a round that was carried across a reload, unless it has ended or gone another way since.
 * One that `begins` may never have been stored at all.
 */
function carriedWrite(save: Save, begins: boolean, crowded: (round: Round) => void): Write {
  const { round } = save;
  const log = [...save.log];
  return {
    save,
    begins,
    apply: (connection) =>
      transact(connection, async (transaction) => {
        const rounds = await readRounds(transaction);
        if (!rounds.some(({ id }) => id === round.id)) {
          if (!begins || (await transaction.objectStore('results').getKey(round.id))) return false;
          const occupant = occupantOf(round, rounds);
          if (occupant) crowded(occupant);
        }
        const moves = await transaction.objectStore('moves').getAll(startingWith(round.id));
        const follows = moves.every(
          ({ action }, index) => JSON.stringify(action) === JSON.stringify(log[index]?.action),
        );
        if (follows) putRound(transaction, { round, log });
        return follows;
      }),
  };
}

/** Nothing is stored twice, and nothing over what another tab has stored since. */
export function resendUnsaved(store: Store, text: string | null): void {
  const { rounds, results, rides, ranking } = store;
  const carried = read(carriedSchema, text);
  if (!carried) return;
  const records = migrate(carried, carried.format);
  const finished = records.results.flatMap((record) => ranking.parse(record) ?? []);

  for (const record of records.rounds) {
    const round = read(roundSchema, record);
    const progress = read(progressSchema, record);
    if (!round || !progress) continue;
    const save = { round, log: progress.log };
    rounds.resend(save, (crowded) => carriedWrite(save, progress.begins, crowded));
    const result = finished.find(({ id }) => id === round.id);
    if (result) finishRound(store, save, result);
    else if (progress.ends) rounds.end(save);
  }
  // A result that was stored already is here for its new name or challenge.
  for (const result of finished) {
    results.rename(result, result.name);
    results.addChallenges(result, result.challenges);
  }
  for (const note of carried.rides) rides.add(note);
  for (const deal of carried.tried) rounds.markTried(deal);
}
