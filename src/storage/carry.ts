// The writes that have not landed, as text that can be carried across a reload and sent again.
import { FORMAT } from './records.ts';
import type { Store } from './store.ts';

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
    friends: pending.flatMap(({ friend }) => friend ?? []),
    meetings: pending.flatMap(({ meeting }) => meeting ?? []),
    settings: pending.flatMap(({ settings }) => settings ?? []),
    tried: rounds.unsavedTries,
  });
}
