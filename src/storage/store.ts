import type { Scoring } from '../engine/mode.ts';
import { Quarantine, type Damage } from './damaged.ts';
import { Database } from './database.ts';
import { Outbox, type OutboxEvents } from './outbox.ts';
import { Results } from './results.ts';
import { Rounds } from './rounds.ts';

export interface StoreEvents extends OutboxEvents {
  damaged(damage: Damage): void;
}

/** One tab's view of everything in IndexedDB. */
export function createStore(scoringOf: (game: string) => Scoring | undefined, events: StoreEvents) {
  const database = new Database();
  const outbox = new Outbox(database, events);
  const quarantine = new Quarantine(outbox, events.damaged);
  return {
    database,
    outbox,
    quarantine,
    rounds: new Rounds(database, outbox, quarantine),
    results: new Results(database, outbox, quarantine, scoringOf),
  };
}

export type Store = ReturnType<typeof createStore>;
