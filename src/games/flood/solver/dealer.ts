import { seeded } from '../../../engine/random.ts';
import { COLOURS, sideOf, type Board } from '../model/board.ts';
import { spareMoves, type Deal } from '../model/rules.ts';
import { greedWins } from './greed.ts';
import { AS_RELEASED, solve } from './solve.ts';

/** Up to this side, greedy play must fail however it breaks its ties. */
const EVERY_TIE_SIDE = 6;

/** The deal of exactly this board, or null when it is beyond the solver. */
export function dealOf(board: Board): Deal | null {
  const solution = solve(board, {}, AS_RELEASED);
  return solution && { board, par: solution.length + spareMoves(sideOf(board)), solution };
}

/**
 * The seed's first board that has every colour and that greedy play loses. This depends only on the
 * length of the best solution, so tuning the solver cannot change a daily.
 */
export function deal(side: number, seed: number): Deal {
  const random = seeded(seed);
  for (;;) {
    const cells = Array.from({ length: side * side }, () => random(0, COLOURS.length - 1));
    const dealt = new Set(cells).size === COLOURS.length && dealOf(cells.join(''));
    if (dealt && !greedWins(dealt, dealt.par, side <= EVERY_TIE_SIDE)) return dealt;
  }
}
