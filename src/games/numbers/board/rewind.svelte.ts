import { untrack } from 'svelte';
import { lastWinnable, lossOf, rewindIndex, type State } from '../model/state.ts';
import { search, searchPast } from '../solver/ask.ts';
import type { Found } from '../solver/latest.ts';

/** A longer board takes too long to search after every move, so it waits until Rewind is pressed. */
const SEARCHED_AHEAD = 300;

export interface RewindPlan {
  found?: Found;
  moves: number;
  points: number;
  /** Until the search has answered, `moves` and `points` are the most that it can take. */
  certain: boolean;
}

/**
 * Works out where Rewind would go, so that it can show its whole price. Each position is searched
 * while the player looks at it, so the answer is usually there when the next move is made.
 */
export function planRewind(game: () => State, isWanted: () => boolean, isPressed: () => boolean) {
  let answer = $state.raw<{ past: State['past']; found?: Found }>();
  const past = $derived(game().past);
  const position = $derived(game().position);
  const searches = $derived(isWanted() && (position.cells.length <= SEARCHED_AHEAD || isPressed()));

  async function searchBack(state: State) {
    // If the worker fails, Rewind goes to the latest position already known to be winnable.
    const found = await searchPast(state).catch(() => undefined);
    if (state.past === past) answer = { past, found };
    return found;
  }

  $effect(() => {
    if (!searches) return;
    void searchBack({ ...untrack(game), past });
    if (!position.solution && past.length > 0) void search('quick', position);
  });

  const plan = $derived.by((): RewindPlan => {
    const found = answer?.past === past ? answer.found : undefined;
    const target = past[rewindIndex(game(), found)] ?? position;
    return {
      found,
      moves: position.moves - target.moves,
      points: lossOf(game(), 'rewind', target),
      certain: answer?.past === past || past.length <= Math.max(1, lastWinnable(past) + 1),
    };
  });

  return {
    get plan() {
      return plan;
    },
    /** Waits for the search, and gives what it found. */
    found: () => searchBack(game()),
  };
}
