import { startingWith, type Transaction } from './database.ts';
import { read } from '../engine/parse.ts';
import { tallySchema, type Result, type Tally } from './records.ts';
import type { Store } from './store.ts';
import { counted, emptyTally, tallyKey } from './tallies.ts';

/** Counts results into tallies, starting from the given ones. */
function tallied(results: readonly Result[], start: readonly Tally[] = []): Tally[] {
  const tallies = new Map(start.map((tally) => [JSON.stringify(tallyKey(tally)), tally]));
  for (const result of results) {
    const empty = emptyTally(result);
    if (!empty) continue;
    const key = JSON.stringify(tallyKey(empty));
    tallies.set(key, counted(tallies.get(key) ?? empty, result, 1));
  }
  return [...tallies.values()];
}

export async function replaceTallies(transaction: Transaction, results: readonly Result[]) {
  const store = transaction.objectStore('tallies');
  await store.clear();
  for (const tally of tallied(results)) await store.put(tally, tallyKey(tally));
}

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
