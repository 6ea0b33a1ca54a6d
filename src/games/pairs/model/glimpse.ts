/**
 * The look at the faces before play. Its time is spent in short beats, each logged as it begins, so
 * an interruption can neither add to it nor take away more than the rest of one beat.
 */
import type { Glimpse } from './deal.ts';

export const BEAT_MS = 250;

/** How far a glimpse has got. It is taken either against the clock or one tile at a time. */
export interface Look {
  /** Beats begun. */
  beats: number;
  /** Whether a beat is running. */
  showing: boolean;
  /** Tiles shown one by one. The last of them is still up. */
  peeks: number;
}

export const NOT_YET: Look = { beats: 0, showing: false, peeks: 0 };

export const hasBegun = (look: Look): boolean => look.beats > 0 || look.peeks > 0;

export const onShow = (glimpse: Glimpse, look: Look): number[] =>
  look.showing ? glimpse.tiles : glimpse.tiles.slice(0, look.peeks).slice(-1);

// Each of these gives the next look, 'over' once it is all spent, or null when it is not allowed.

export function nextBeat(glimpse: Glimpse, look: Look): Look | 'over' | null {
  if (look.peeks) return null;
  return look.beats < glimpse.beats ? { ...look, beats: look.beats + 1, showing: true } : 'over';
}

export function nextPeek(glimpse: Glimpse, look: Look): Look | 'over' | null {
  if (look.beats) return null;
  return look.peeks < glimpse.tiles.length ? { ...look, peeks: look.peeks + 1 } : 'over';
}

export const interrupted = (glimpse: Glimpse, look: Look): Look | 'over' =>
  look.beats < glimpse.beats ? { ...look, showing: false } : 'over';
