import type { Game } from '../../../engine/contract/game.ts';
import type { LiveRound } from '../../../engine/contract/module.ts';
import { reachOf } from '../../../engine/reach.ts';

const nothing = () => {};

interface Shown {
  id: string;
  state(): unknown;
  /** It was assisted by an earlier try. */
  repeat: boolean;
  watched?: boolean;
}

/** A round for a board to draw, which takes no moves. */
export const stillRound = (game: Game, { id, state, repeat, watched }: Shown): LiveRound => ({
  id,
  get state() {
    return state();
  },
  get over() {
    return game.rules.outcome(state()) !== null;
  },
  get reach() {
    const prospect = game.prospect(state());
    return prospect ? reachOf(prospect, repeat) : null;
  },
  watched,
  running: false,
  waiting: null,
  prompt: null,
  isNew: () => false,
  meet: nothing,
  priceOf: () => 0,
  resume: nothing,
  quit: nothing,
  retry: nothing,
  act: () => false,
  saved: async () => {},
  onInterrupt: () => nothing,
  onKey: () => nothing,
});

/** Whether a result is assisted though its moves had no help. */
export const isRepeat = (game: Game, { assisted }: { assisted: boolean }, last: unknown): boolean =>
  assisted && !game.prospect(last)?.helped;
