// Express's scale: each rating is a simulated player, who is twice as quick as one 640 points lower.
import type { Deal } from '../model/deal.ts';
import { starsAt } from '../model/modes.ts';
import { foodLeft } from '../model/state.ts';
import { simulate } from './player.ts';

const PACE_AT_ZERO = 0.3242;
const ONE_POINT = 1.0010836;

/** The taps a second of the player with this rating, by multiplying alone, so every engine agrees. */
export function paceAt(rating: number): number {
  let pace = PACE_AT_ZERO;
  for (let points = 0; points < Math.abs(rating); points++) {
    pace = rating > 0 ? pace * ONE_POINT : pace / ONE_POINT;
  }
  return pace;
}

const PLAYS = 6;
const FIRST_STEP = 480;

/**
 * The rating of the player who averages a star and a half. From a guess, each play is followed by a
 * slower player's if it went well and a quicker one's if it did not, in ever smaller steps.
 */
export function difficultyOf(deal: Deal, guess: number): number {
  let rating = guess;
  for (let play = 0; play < PLAYS; play++) {
    const { state } = simulate(deal, 1000 / paceAt(rating), play);
    const stars = starsAt(deal.level, { score: state.score, food: foodLeft(state) });
    rating += (FIRST_STEP / (play + 1)) * (0.5 - stars / 3);
  }
  return Math.round(rating);
}
