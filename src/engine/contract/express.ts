// What a game gives Express: endless puzzles at any level. Its generator may improve from release to
// release, since a deal is stored and linked whole.
import type { MessageKey } from '../../messages/phrase.ts';

export interface ExpressTwist {
  /** As in `twistsOf`. */
  id: string;
  name: MessageKey;
  /** The difficulty from which it is served unasked. More like these asks for it at any. */
  from: number;
}

/** The part that ships with every route. */
export interface ExpressEntry {
  /** The easiest and the hardest difficulty that can be dealt. See `engine/rating.ts` for the scale. */
  range: readonly [number, number];
  /** Added to the aim, in a game whose lower stars come more or less easily than most. */
  lean?: number;
  /** In the order in which they arrive. */
  twists: readonly ExpressTwist[];
  /** Its puzzles run against a clock, so a trip for standing up leaves the game out. */
  againstClock: boolean;
}

export interface PuzzleRequest {
  /** Within the game's range. */
  difficulty: number;
  /** None, one or two. Of two that cannot be combined, the first is kept. */
  twists: readonly string[];
  /** The same request always gives the same puzzle. */
  seed: number;
}

export interface Puzzle<Deal = unknown> {
  /** Its variant is `express`. */
  deal: Deal;
  /** A whole number: how hard this very deal is, which is near what was asked for. */
  difficulty: number;
  /** About how long a player of that rating takes over it. */
  seconds: number;
}

export interface Express<Deal = unknown, Action = unknown> {
  /** Runs in the game's worker, bounded by nodes. */
  deal(request: PuzzleRequest): Promise<Puzzle<Deal>>;
  /**
   * The position at which a finished round threw a star away, as a short deal that the right move wins
   * and any other loses. Its variant is `second-look`. Null where no one move did. Runs in the worker.
   */
  secondLook?(deal: Deal, actions: readonly Action[]): Promise<Deal | null>;
}
