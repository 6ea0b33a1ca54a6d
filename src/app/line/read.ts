import { starsOf } from '../../engine/mode.ts';
import { stationCount, type GameEntry, type LineEntry } from '../../ui/game-module.ts';
import { store } from '../store.svelte.ts';
import { progressOf, type Progress } from './progress.ts';

export interface LineProgress extends Progress {
  /** When a station's best result was last set, or 0 if none has been finished. */
  improvedAt: number;
}

export async function readProgress(entry: GameEntry, line: LineEntry): Promise<LineProgress> {
  const best = await store.results.stations(entry.id);
  const stars = Array.from({ length: stationCount(line) }, (_, index) => {
    const result = best.get(index + 1);
    return (result && starsOf(entry, result)) ?? 0;
  });
  const improvedAt = Math.max(0, ...[...best.values()].map(({ finishedAt }) => finishedAt));
  return { ...progressOf(stars), improvedAt };
}
