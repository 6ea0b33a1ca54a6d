import { starsFor, type Stars } from '../../engine/mode.ts';

/** The stars for a win that is this many moves over the optimum. */
export const starsAt = (over: number): Stars => starsFor(true, over <= 1, over <= 0);
