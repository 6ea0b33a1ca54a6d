// Brings an older database's records up the ladder of migrations.
import { unwrap } from 'idb';
import { paceIn, type Transaction, type Upgrading } from './database.ts';
import { recordAllContests } from './friends/contests.ts';
import { createObjectStore } from './layout.ts';
import { migrate } from './migrations.ts';
import type { Result } from './records.ts';
import { oldestFirst } from './results/order.ts';
import type { Ranking } from './results/ranking.ts';
import { recount } from './results/summaries.ts';
import { getSettings, putSettings } from './settings-store.ts';

export async function upgradeRecords(upgrading: Upgrading, from: number, ranking: Ranking) {
  const transaction = upgrading as unknown as Transaction;
  const plain = unwrap(transaction);
  const pace = paceIn(transaction);
  const [rounds, results, settings] = await Promise.all([
    transaction.objectStore('rounds').getAll(),
    transaction.objectStore('results').getAll(),
    getSettings(transaction.objectStore('settings')),
  ]);
  const migrated = await migrate({ rounds, results, settings }, from, pace);
  for (const round of migrated.rounds) plain.objectStore('rounds').put(round);
  putSettings(transaction, Object(migrated.settings) as object);

  plain.db.deleteObjectStore('results');
  const store = createObjectStore(plain, 'results');
  const sound: Result[] = [];
  await pace.map(migrated.results, (record) => {
    const result = ranking.parse(record);
    // A damaged result is carried over, and set aside when it is next read.
    store.put(result ? ranking.recordOf(result) : record);
    if (result) sound.push(result);
  });
  await recount(transaction, ranking, sound);
  await recordAllContests(transaction, ranking, oldestFirst(sound));
}
