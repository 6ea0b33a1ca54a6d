// Brings an older database's records up the ladder of migrations.
import { unwrap } from 'idb';
import type { Transaction, Upgrading } from './database.ts';
import { migrate } from './migrations.ts';
import type { Ranking } from './results/ranking.ts';
import { recount } from './results/summaries.ts';
import { createObjectStore } from './upgrade.ts';

export async function upgradeRecords(upgrading: Upgrading, from: number, ranking: Ranking) {
  const plain = unwrap(upgrading);
  const [rounds, results] = await Promise.all([
    upgrading.objectStore('rounds').getAll(),
    upgrading.objectStore('results').getAll(),
  ]);
  const migrated = migrate({ rounds, results }, from);
  for (const round of migrated.rounds) plain.objectStore('rounds').put(round);

  plain.db.deleteObjectStore('results');
  const store = createObjectStore(plain, 'results');
  const sound = migrated.results.flatMap((record) => {
    const result = ranking.parse(record);
    // A damaged result is carried over, and set aside when it is next read.
    store.put(result ? ranking.recordOf(result) : record);
    return result ?? [];
  });
  await recount(upgrading as unknown as Transaction, ranking, sound);
}
