// The writes that have not landed, as text that can be carried across a reload and sent again.
import * as v from 'valibot';
import { read } from '../engine/parse.ts';
import { whole } from '../engine/schema.ts';
import { FORMAT, migrate } from './migrations.ts';
import { keySchema, logSchema, rideNoteSchema, roundSchema } from './records.ts';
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

export function packUnsaved({ outbox, rounds }: Store): string {
  const { pending } = outbox;
  const saves = new Map(pending.flatMap(({ save }) => (save ? [[save.round.id, save]] : [])));
  const results = new Map(pending.flatMap(({ result }) => (result ? [[result.id, result]] : [])));
  return JSON.stringify({
    format: FORMAT,
    rounds: [...saves.values()].map(({ round, log }) => {
      const writes = pending.filter(({ save }) => save?.round.id === round.id);
      const [begins, ends] = [writes.some((one) => one.begins), writes.some((one) => one.ends)];
      return { ...round, log, begins, ends };
    }),
    results: [...results.values()],
    rides: pending.flatMap(({ note }) => note ?? []),
    tried: rounds.unsavedTries,
  });
}

/** Nothing is stored twice, and nothing over what another tab has stored since. */
export function resendUnsaved(
  { rounds, results, rides, ranking }: Store,
  text: string | null,
): void {
  const carried = read(carriedSchema, text);
  if (!carried) return;
  const records = migrate(carried, carried.format);
  const finished = records.results.flatMap((record) => ranking.parse(record) ?? []);

  for (const record of records.rounds) {
    const round = read(roundSchema, record);
    const progress = read(progressSchema, record);
    if (!round || !progress) continue;
    const save = { round, log: progress.log };
    rounds.resend(save, progress.begins);
    const result = finished.find(({ id }) => id === round.id);
    if (result) results.finish(save, result);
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
