import { startingWith } from './database.ts';
import { read } from '../engine/parse.ts';
import { tallySchema, type Tally } from './records.ts';
import type { Store } from './store.ts';
import { replaceTallies, tallied } from './tallies.ts';

/** A game's tallies, the most played first. A damaged one has them all counted again. */
export async function readTallies(store: Store, game: string): Promise<Tally[]> {
  await store.outbox.settled();
  const stored =
    (await store.database.read((connection) => connection.getAll('tallies', startingWith(game)))) ??
    [];
  const sound = stored.flatMap((record) => read(tallySchema, record) ?? []);

  let tallies: Tally[];
  if (sound.length === stored.length) {
    const unsaved = store.outbox.pending.flatMap(({ ends, result }) => (ends && result) || []);
    tallies = tallied(unsaved, sound);
  } else {
    const results = await store.results.all();
    store.quarantine.keep({ kind: 'tally', game }, stored, (transaction) =>
      replaceTallies(transaction, results),
    );
    tallies = tallied(results);
  }
  const played = ({ won, tied, lost }: Tally) => won + tied + lost;
  return tallies.filter((tally) => tally.game === game).sort((a, b) => played(b) - played(a));
}
