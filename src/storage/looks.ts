// A look is a round that was opened and not played. It is stored, so that a reload finds the same
// board and its time carries over, but no list and no backup has it, and it soon goes.
import type { Entry } from '../engine/replay.ts';
import { now } from '../platform/clock.ts';
import { startingWith, type Connection } from './database.ts';
import type { Round } from './records.ts';
import type { Ranking } from './results/ranking.ts';

const KEPT_MS = 24 * 60 * 60_000;

export const isPlayed = (log: readonly Entry[]): boolean =>
  log.some(({ action }) => action !== null);

/** A friend's challenge is kept as an invitation, played or not. */
export const mayBeLook = ({ policyOf }: Ranking, { origin, challenges }: Round): boolean =>
  !policyOf(origin).keptUnplayed && !challenges.length;

export const isPastKeeping = ({ openedAt }: Round): boolean => now().at - openedAt > KEPT_MS;

export async function hasStoredMove(connection: Connection, id: string): Promise<boolean> {
  for await (const { value } of connection.transaction('moves').store.iterate(startingWith(id))) {
    if (value.action !== null) return true;
  }
  return false;
}
