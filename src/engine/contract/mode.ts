import type { Label, MessageKey } from '../../messages/phrase.ts';
import { reachOf } from '../reach.ts';
import type { Outcome } from './rules.ts';

export type Stars = 0 | 1 | 2 | 3;

/**
 * A size, level or way to play, with its policy. A record's `variant` is its mode's id, and results
 * are compared only within one mode.
 */
export interface Mode<Fact extends string = string> {
  id: string;
  label: Label;
  /** Played against the clock: the board waits for Start or Continue after any interruption. */
  timed: boolean;
  /** Retry deals afresh, or restarts the same board. */
  retry: 'fresh' | 'same';
  /** Played between two sides: tallied, not ranked. */
  tallied?: boolean;
  /** Played against a friend, by the game's `linkPlay`. */
  byLink?: boolean;
  /** Its one deal is known to everyone, so playing it again is not assisted. */
  fixed?: boolean;
  /** The game's daily is dealt in this mode. */
  daily?: boolean;
  /** A sort key, lowest first, or null for a result that does not rank. */
  rank(outcome: Outcome<Fact>, activeMs: number): number[] | null;
  /** How far a result that does not rank got, as a sort key with the furthest lowest. */
  reach?(outcome: Outcome<Fact>): number[];
  /** Null for a game between two people, or an old result that lacks the fact that decides. */
  stars(outcome: Outcome<Fact>): Stars | null;
}

/** What Home, leaderboards and Progress know of a game without loading it. */
export interface Scoring<Fact extends string = string> {
  /** The modes that have a leaderboard or a tally, in the menu's order. */
  modes: readonly Mode<Fact>[];
  /** Also answers for stations, for links of an odd size, and for a later version's modes. */
  modeOf(variant: string): Mode<Fact>;
  /** The facts that every outcome holds. Lower-case letters only: they are keys in links. */
  facts: readonly Fact[];
  /** Facts that only some outcomes hold, since release 1 or some modes lack them. */
  extraFacts?: readonly string[];
  /** A result in a few words, such as "84 points". */
  describe(ending: Ending<Fact>): string;
  /** How the leaderboard is ordered, as a sentence. */
  order: MessageKey;
  /** The figure that Progress charts and the ticket's histogram counts, for results that rank. */
  trend: {
    label: MessageKey;
    value(outcome: Outcome<Fact>): number;
    /** A value under the histogram, where the bare number will not do: "best", "+1". */
    tick?(value: number): string;
  };
}

/** An outcome, and the mode that it was played in. */
export type Ending<Fact extends string = string> = Outcome<Fact> & { variant: string };

export function starsOf(game: Scoring, ending: Ending): Stars | null {
  const stars = game.modeOf(ending.variant).stars(ending);
  return stars && reachOf({ stars, helped: ending.assisted }, false).stars;
}

/** A star for each mark that is met. */
export const starsFor = (...met: [boolean, boolean, boolean]): Stars =>
  met.filter(Boolean).length as Stars;

/** How an ending sounds and looks. Between two people on one phone, somebody has always won. */
export function moodOf(game: Scoring, ending: Ending): 'perfect' | 'won' | 'lost' {
  const [stars, { verdict, players }] = [starsOf(game, ending), ending];
  if (stars === 3) return 'perfect';
  if (stars === null && !players && verdict === 'lost') return 'lost';
  return stars === 0 && verdict !== 'won' ? 'lost' : 'won';
}
