import type { LiveRound } from '../../../../engine/contract/module.ts';
import { strengthOf } from '../../model/duel/modes.ts';
import { seatToPlay, turnOf, type DuelAction, type DuelState } from '../../model/duel/rules.ts';
import { ask } from '../../solver/duel/ask.ts';

/** The computer lets the player's own move be seen first. */
const PAUSE_MS = 650;

/** Plays the computer's turns while the round runs. If its worker fails, it waits to be asked again. */
export function playComputer(
  round: () => LiveRound<DuelState, DuelAction>,
  play: (colour: number) => void,
) {
  let failure = $state.raw<Error>();

  $effect(() => {
    const { state, running } = round();
    const strength = strengthOf(state.deal.variant);
    if (!strength || !running || failure || seatToPlay(state) === 0) return;
    let isWanted = true;
    const pause = new Promise((done) => setTimeout(done, PAUSE_MS));
    Promise.all([ask('chooseColour', strength, turnOf(state)), pause]).then(
      ([colour]) => isWanted && play(colour),
      (error: Error) => isWanted && (failure = error),
    );
    return () => (isWanted = false);
  });

  return {
    get failure() {
      return failure;
    },
    askAgain: () => (failure = undefined),
  };
}
