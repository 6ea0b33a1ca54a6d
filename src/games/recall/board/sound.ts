import type { Cue } from '../../../platform/sound/tunes.ts';
import { starMarks } from '../model/marks.ts';
import type { Beat } from '../model/showing.ts';
import { rightAnswers, type Action, type State } from '../model/rules.ts';

/** In a path each key has a note of its own, so that the path is also a tune. */
const keyNote = (key: number): number => key - 3;

/** The cue for the beat of a showing that comes `at` so many others. */
export function soundOfBeat(beat: Beat, at: number, lit: number | null): [Cue, number] {
  if (beat.change) return ['chime', 0];
  return ['tap', lit ? keyNote(lit) : at];
}

/** The cue for an action, and its step, from the state that the action led to. */
export function soundOf(action: Action, state: State): [Cue, number] | null {
  if (action === 'delete') return ['tap', -2];
  if (typeof action === 'number') {
    return ['tap', state.deal.display === 'keys' ? keyNote(action) : 0];
  }
  if (action !== 'submit') return null;
  if (state.phase === 'wrong') return ['bad', 0];
  const earnsStar = starMarks.get(state.deal.mode)?.includes(state.score);
  return [earnsStar ? 'great' : 'good', rightAnswers(state) - 1];
}
