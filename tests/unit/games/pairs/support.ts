import { replay } from '../../../../src/engine/replay.ts';
import { asMatch, soloDeal } from '../../../../src/games/pairs/model/dealer.ts';
import { rules } from '../../../../src/games/pairs/model/rules.ts';
import '../../../support/messages.ts';

export const run = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);

/** Tiles 0 and 1 are a pair, then 2 and 3, and so on. */
export const tiles = run(0, 16).map((tile) => tile >> 1);
export const solo = { ...soloDeal(4, 1), tiles };
export const versus = (opponent, players = ['Ann', 'Bob']) => asMatch(solo, opponent, players, 0);
export const two = versus('two');
export const computer = versus('master');

export const pick = (tile) => ({ type: 'pick', tile });

/** A number picks that tile, a word is that action, an object is itself, and null interrupts. */
export const play = (deal, ...moves) =>
  replay(
    rules,
    deal,
    moves.map((move) => ({
      action:
        typeof move === 'number' ? pick(move) : typeof move === 'string' ? { type: move } : move,
    })),
  );

export const endingOf = (state) => ({ ...rules.outcome(state), variant: state.deal.variant });
