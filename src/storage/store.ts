import type { PolicyOf } from '../engine/origin.ts';
import { Attempts } from './attempts.ts';
import { Quarantine, type Damage } from './damaged.ts';
import { Database } from './database.ts';
import { Friends } from './friends/friends.ts';
import { Outbox, type OutboxEvents } from './outbox.ts';
import type { Round } from './records.ts';
import { Ranking, type ScoringOf } from './results/ranking.ts';
import { Results } from './results/results.ts';
import { Rides } from './rides.ts';
import { Rounds } from './rounds.ts';
import { SettingsStore } from './settings-store.ts';
import type { NewSettings } from './settings.ts';
import { upgrade } from './upgrade.ts';

export interface StoreEvents extends OutboxEvents {
  damaged(damage: Damage): void;
  /** This round shares its place with another, and waits until that one has ended. */
  crowded(round: Round): void;
}

/** One tab's view of everything in IndexedDB. */
export function createStore(
  scoringOf: ScoringOf,
  policyOf: PolicyOf,
  events: StoreEvents,
  newSettings: NewSettings = () => ({}),
) {
  const ranking = new Ranking(scoringOf, policyOf);
  const database = new Database((transaction, from) =>
    upgrade(transaction, from, ranking, newSettings),
  );
  const outbox = new Outbox(database, events);
  const quarantine = new Quarantine(outbox, events.damaged);
  const parts = { ranking, database, outbox, quarantine };
  return {
    ...parts,
    newSettings,
    settings: new SettingsStore(parts),
    rounds: new Rounds(parts, events.crowded),
    results: new Results(parts),
    attempts: new Attempts(parts),
    friends: new Friends(outbox),
    rides: new Rides(database, outbox, quarantine),
  };
}

export type Store = ReturnType<typeof createStore>;
