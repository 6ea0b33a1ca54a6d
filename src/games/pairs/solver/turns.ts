import { seeded } from '../../../engine/random.ts';
import { BEAT_MS } from '../model/glimpse.ts';
import {
  computerToPlay,
  isMismatch,
  isOver,
  viewOf,
  type Action,
  type State,
} from '../model/rules.ts';
import { chooseTile } from './computer.ts';

/** Long enough for two people to find the tiles and read them. */
const MISMATCH_MS = 1700;
const COMPUTER_PICK_MS = 900;
/** The computer lets a match that it has found leave the board before it goes on. */
const COMPUTER_AGAIN_MS = 1400;

/** What happens next if nobody touches the board, and how soon. Null when it waits for a person. */
export function upcoming(state: State): { action: Action; afterMs: number } | null {
  if (isOver(state)) return null;
  if (state.look) return state.look.showing ? { action: { type: 'look' }, afterMs: BEAT_MS } : null;
  if (isMismatch(state)) return { action: { type: 'hide' }, afterMs: MISMATCH_MS };
  const habit = computerToPlay(state);
  if (!habit) return null;
  // Drawn from the position, so that a reload cannot make the computer choose again.
  const random = seeded(state.deal.seed, 'computer', state.turns, state.up.length);
  return {
    action: { type: 'computer', tile: chooseTile(habit, viewOf(state), random) },
    afterMs: state.found.length ? COMPUTER_AGAIN_MS : COMPUTER_PICK_MS,
  };
}
