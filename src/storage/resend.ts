// Sends the writes again that `carry.ts` packed before a reload.
import * as v from 'valibot';
import { read } from '../engine/parse.ts';
import { whole } from '../engine/schema.ts';
import { startingWith, transact } from './database.ts';
import { migrate } from './migrations.ts';
import type { Write } from './outbox.ts';
import {
  FORMAT,
  friendSchema,
  keySchema,
  logSchema,
  meetingSchema,
  rideNoteSchema,
  roundSchema,
  type Round,
  type Save,
} from './records.ts';
import { finishRound } from './results/finish.ts';
import { putRound, readRounds } from './round-writes.ts';
import { parseSettings } from './settings.ts';
import type { Store } from './store.ts';

const carriedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: whole(1, FORMAT),
    rounds: v.array(v.unknown()),
    results: v.array(v.unknown()),
    rides: v.array(rideNoteSchema),
    friends: v.optional(v.array(friendSchema), []),
    meetings: v.optional(v.array(meetingSchema), []),
    tried: v.array(keySchema),
    settings: v.optional(v.array(v.unknown()), []),
  }),
);

const progressSchema = v.object({ log: logSchema, begins: v.boolean(), ends: v.boolean() });

/**
 * Stores a round that was carried across a reload, unless it has ended or gone another way since.
 * One that `begins` may never have been stored at all.
 */
function carriedWrite(
  { ranking }: Store,
  save: Save,
  begins: boolean,
  crowded: (round: Round) => void,
): Write {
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
          const occupant = ranking.occupantOf(round, rounds);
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
export async function resendUnsaved(store: Store, text: string | null): Promise<void> {
  const { rounds, results, rides, settings, ranking } = store;
  const carried = read(carriedSchema, text);
  if (!carried) return;
  const records = await migrate({ ...carried, settings: {} }, carried.format);
  const finished = records.results.flatMap((record) => ranking.parse(record) ?? []);

  for (const record of records.rounds) {
    const round = read(roundSchema, record);
    const progress = read(progressSchema, record);
    if (!round || !progress) continue;
    const save = { round, log: progress.log };
    rounds.resend(save, (crowded) => carriedWrite(store, save, progress.begins, crowded));
    const result = finished.find(({ id }) => id === round.id);
    if (result) finishRound(store, save, result);
    else if (progress.ends) rounds.end(save);
  }
  // A result that was stored already is here for its new name or challenge.
  for (const result of finished) {
    results.rename(result, result.name);
    results.addChallenges(result, result.challenges);
    if (result.sentAt) results.markSent(result, result.sentAt);
  }
  for (const note of carried.rides) rides.add(note);
  for (const friend of carried.friends) store.friends.change(friend);
  for (const meeting of carried.meetings) store.friends.addMeeting(meeting);
  for (const changes of carried.settings) settings.change(parseSettings(changes).readable);
  for (const deal of carried.tried) rounds.markTried(deal);
}
