// What a game gives friends: its moves as numbers for a link, and a measure of how much is done.

export interface MoveCode<State = unknown, Action = unknown> {
  /** An action as whole numbers, which take one character each up to 30. What they mean never changes. */
  write(action: Action, before: State): number[];
  /** Takes back the numbers that `write` gave. Its answer is checked against the game's schema. */
  read(next: () => number): unknown;
  /**
   * For a game that keeps its own clock: the same play, with the waits between moves joined up and
   * cut again, none longer than `ms`.
   */
  regroup?(actions: readonly Action[], ms: number): Action[];
}

/** A game for two that is played by sending a link after each move. A move is a number from 0 to 5. */
export interface LinkPlay<Deal = unknown, State = unknown, Action = unknown> {
  /** Letters and digits that stand for a deal, as whoever sends its first link has it. */
  codeOf(deal: Deal): string;
  /** The deal as one of the two sees it, and the options for another like it. Throws a `Refusal`. */
  fromCode(code: string, invited: boolean): { deal: Deal; options: Record<string, string> };
  movesOf(state: State): number[];
  /** Whether a move, counted from 0, falls to this phone's player. */
  isOwn(deal: Deal, index: number): boolean;
  play(move: number): Action;
  /** It makes the player's last move final. The rules refuse it where there is none to send. */
  send: Action;
}
