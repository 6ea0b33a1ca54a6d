// A friend's pace, as the times at which they passed the stops of a short track.
import type { Game } from '../../../engine/contract/game.ts';
import { advance } from '../../../engine/replay.ts';
import type { Score } from '../../../storage/records.ts';
import { roundOf } from '../../sharing/check.ts';

/** So few that the step from one to the next does not tell what a move took. */
export const STOPS = 5;

export interface Pace {
  /** When they first reached each stop. One who fell short has fewer. */
  times: number[];
  /** The stop that a position has reached. */
  stopOf(state: unknown): number;
}

/** Null for a result that came without its moves. */
export function paceOf(game: Game, deal: unknown, score: Score): Pace | null {
  const round = roundOf(game, deal, score);
  if (!round) return null;
  // Where a round has no end, the track is as long as the friend's run.
  const length = Math.max(1, game.progress(round.state));
  const stopOf = (state: unknown) =>
    Math.max(0, Math.min(STOPS, Math.floor((STOPS * game.progress(state)) / length)));
  const times: number[] = [];
  let state = game.rules.start(round.deal);
  for (const { action, activeMs } of round.log) {
    state = advance(game.rules, state, action);
    while (times.length < stopOf(state)) times.push(activeMs);
  }
  return { times, stopOf };
}
