import { actionsOf, type Entry } from '../../engine/replay.ts';

/** How the stored log of a round differs from the one that this tab holds. */
export interface Difference {
  /** The moves that only this tab has. */
  ownMoves: unknown[];
  /** The other tab did nothing but pause, so those moves can be made again on top of its log. */
  onlyPaused: boolean;
}

/** Null when the two agree. `refused` says that the database turned down this tab's last write. */
export function compareLogs(own: Entry[], stored: Entry[], refused: boolean): Difference | null {
  const differs = own.findIndex(
    (entry, at) => JSON.stringify(entry) !== JSON.stringify(stored[at]),
  );
  const shared = differs < 0 ? own.length : differs;
  const onlyOwn = own.slice(shared);
  const onlyStored = stored.slice(shared);
  if (!onlyOwn.length && !onlyStored.length && !refused) return null;

  // Entries that were stored and are now gone were replaced by an import, and must stay gone.
  const imported = onlyOwn.length > 0 && !refused;
  return {
    ownMoves: actionsOf(onlyOwn),
    onlyPaused: !imported && onlyStored.every(({ action }) => action === null),
  };
}
