// What the games that seat two have in common.
import type { Verdict } from './contract/rules.ts';

/** Player 1 or Player 2. The computer always takes the second seat. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;

export const otherSeat = (seat: Seat): Seat => (seat ? 0 : 1);

/** Play again swaps the starter of the match before, and Retry keeps it. */
export const nextStarter = (started: Seat | undefined, finished?: boolean): Seat =>
  started !== undefined && finished ? otherSeat(started) : (started ?? 0);

/** The first seat's score and the second's, by name, with the winner's first. */
export function winnerFirst(
  verdict: Verdict,
  [first, second]: [string, string],
  [score, against]: [number, number],
) {
  return verdict === 'lost'
    ? { first: second, score: against, second: first, against: score }
    : { first, score, second, against };
}
