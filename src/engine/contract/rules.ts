export const verdicts = ['won', 'lost', 'tied', 'ended'] as const;

/** How a round ended. `ended` is for endless games, which are neither won nor lost. */
export type Verdict = (typeof verdicts)[number];

/** The plain facts of a finished round. They outlive rule changes, and travel in links. */
export interface Outcome<Fact extends string = string> {
  verdict: Verdict;
  /** Whole numbers, none below zero. */
  facts: Record<Fact, number> & Partial<Record<string, number>>;
  /** What one, two and three stars take, where the deal sets that and not the mode. */
  marks?: [number, number, number];
  assisted: boolean;
  /**
   * The two sides of a match, which is tallied instead of ranked.
   * The verdict is then the first one's. The computer's seat is null.
   */
  players?: [string, string | null];
}

/** A game's rules: pure functions over plain data that never change their arguments. */
export interface Rules<Deal, State, Action> {
  start(deal: Deal): State;
  /** The state after an action, or null when that action is not allowed now. */
  step(state: State, action: Action): State | null;
  /** Null while the round is still being played. */
  outcome(state: State): Outcome | null;
  /** Whether a move was made or something was learned. Until then, leaving costs nothing. */
  hasMoved(state: State): boolean;
  /**
   * What a pause, a hidden page or a reload does to the round. Applying it twice in a row must be
   * the same as applying it once. Leave it out where an interruption changes nothing.
   */
  interrupt?(state: State): State;
}
