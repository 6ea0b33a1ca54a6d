import { starsFor, type Stars } from '../../../engine/contract/mode.ts';
import type { Deal } from './rules.ts';

/** The stars for a win that is this many moves over the optimum. */
export const starsAt = (over: number): Stars => starsFor(true, over <= 1, over <= 0);

/** The stars for needing this many moves on a deal. */
export const starsIn = ({ par, solution }: Deal, moves: number): Stars =>
  moves > par ? 0 : starsAt(moves - solution.length);

/** The most moves that still earn this many stars, from one to three. */
export const movesFor = ({ par, solution }: Deal, stars: number): number =>
  stars === 1 ? par : Math.min(par, solution.length + 3 - stars);
