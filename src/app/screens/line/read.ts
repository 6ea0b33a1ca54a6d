import type { GameEntry } from '../../../engine/contract/entry.ts';
import { store } from '../../state/store.svelte.ts';
import { progressOf, type Progress } from './progress.ts';
import { starsAlong } from './stars.ts';

export interface LineProgress extends Progress {
  /** When a station's best result was last set, or 0 if none has been finished. */
  improvedAt: number;
}

export async function readProgress(entry: GameEntry): Promise<LineProgress> {
  const best = await store.results.stations(entry.id);
  const improvedAt = Math.max(0, ...[...best.values()].map(({ finishedAt }) => finishedAt));
  return { ...progressOf(starsAlong(entry, entry.line, best)), improvedAt };
}
