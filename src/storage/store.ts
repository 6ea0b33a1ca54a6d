import { Quarantine, type Damage } from './damaged.ts';
import { Database } from './database.ts';
import { Outbox, type OutboxEvents } from './outbox.ts';
import type { Round } from './records.ts';
import { Ranking, type ScoringOf } from './results/ranking.ts';
import { Results } from './results/results.ts';
import { Rides } from './rides.ts';
import { Rounds } from './rounds.ts';
import { upgrade } from './upgrade.ts';

export interface StoreEvents extends OutboxEvents {
  damaged(damage: Damage): void;
  /** This round shares its place with another, and waits until that one has ended. */
  crowded(round: Round): void;
}

/** One tab's view of everything in IndexedDB. */
export function createStore(scoringOf: ScoringOf, events: StoreEvents) {
  const ranking = new Ranking(scoringOf);
  const database = new Database((transaction, from) => upgrade(transaction, from, ranking));
  const outbox = new Outbox(database, events);
  const quarantine = new Quarantine(outbox, events.damaged);
  const rounds = new Rounds(database, outbox, quarantine, events.crowded);
  const parts = { ranking, database, outbox, quarantine, rounds };
  return { ...parts, results: new Results(parts), rides: new Rides(database, outbox, quarantine) };
}

export type Store = ReturnType<typeof createStore>;
