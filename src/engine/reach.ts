// The stars that a round can still earn. The board's pips and prices and the ticket all come from here.
import type { Stars } from './contract/mode.ts';

export const MOST_ASSISTED_STARS = 2;

/** How a position stands, by the game's own rules. */
export interface Prospect {
  /**
   * The most stars that the marks still allow, as far as a player could tell without a solver.
   * Once the round is over, it is what the mode gives for the outcome.
   */
  stars: Stars;
  /** One of the game's helps has been used. */
  helped: boolean;
}

export interface Reach {
  stars: Stars;
  /** Why there are no more: the play so far, help in this round, or an earlier try at the deal. */
  limit: 'play' | 'help' | 'repeat' | null;
  /** The most that this round could earn with the best play. No advice may promise more. */
  most: Stars;
}

/** `repeat` says that the deal had been played, or helped with, before this round. */
export function reachOf({ stars, helped }: Prospect, repeat: boolean): Reach {
  const most = helped || repeat ? MOST_ASSISTED_STARS : 3;
  if (stars < most) return { stars, limit: 'play', most };
  return { stars: most, limit: repeat ? 'repeat' : helped ? 'help' : null, most };
}
