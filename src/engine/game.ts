import type { Schema } from './parse.ts';
import type { Outcome, Rules } from './rules.ts';

/** What the player chose in the main menu, by option key. */
export type Options = Record<string, string>;

/** A radio group in the main menu or, without `choices`, a field for a name. */
export interface Option {
  key: string;
  label: string;
  /** Empty for a group with nothing chosen at first. */
  initial: string;
  choices?: readonly { value: string; label: string; note?: string }[];
  /** Whether it applies, given the other options. */
  when?(options: Options): boolean;
}

/** Why a round cannot start. It is shown under the field that it names, or else in a dialog. */
export interface Problem {
  message: string;
  field?: string;
}

/** A size, level or mode, whose results are compared only with each other. */
export interface Variant {
  id: string;
  label: string;
  /** Played between two sides: tallied, not ranked. */
  match?: boolean;
}

/** What Home, leaderboards and Progress know of a game without loading it. */
export interface Scoring<Fact extends string = string> {
  variants: readonly Variant[];
  /** The facts that every outcome holds. Lower-case letters only: they are keys in links. */
  facts: readonly Fact[];
  /** A sort key, lowest first, or null for a result that does not rank. */
  rank(outcome: Outcome<Fact>, activeMs: number): number[] | null;
  /** A result in a few words, such as "84 points". */
  describe(outcome: Outcome<Fact>): string;
  /** How the leaderboard is ordered, as a sentence. */
  order: string;
  /** The figure that Progress charts, for results that rank. */
  trend: { label: string; value(outcome: Outcome<Fact>): number };
}

/** Makes deals. A link that is no deal is rejected with a `Refusal`. */
export interface Dealer<Deal, State> {
  /** `previous` is the deal just played, when this one follows from Play again. */
  deal(options: Options, seed: number, previous?: Deal): Deal | Promise<Deal>;
  /** The daily deal for a date's seed. What a seed yields must never change. */
  daily(seed: number): Deal | Promise<Deal>;
  fromLink(text: string): Deal | Promise<Deal>;
  toLink(deal: Deal): string;
  /** Link text for the position as it stands. Games that have it can be shared mid-round. */
  positionLink?(state: State): string;
}

/** All of a game that needs no screen. */
export interface Game<Deal = unknown, State = unknown, Action = unknown> {
  /** Raised, with a migration, when an old log would no longer replay to the same state. */
  rulesVersion: number;
  rules: Rules<Deal, State, Action>;
  dealer: Dealer<Deal, State>;
  /** Whatever passes these is safe to hand to the rules. */
  dealSchema: Schema<Deal>;
  actionSchema: Schema<Action>;
  options: readonly Option[];
  /** Checks beyond those that every name field gets. Names arrive trimmed. */
  checkOptions?(options: Options): Problem | null;
  variantOfOptions(options: Options): string | null;
  variantOfDeal(deal: Deal): string;
  /** Retry deals afresh, or restarts the same board. */
  retry: 'fresh' | 'same';
  /** Played against the clock: the board waits for Start or Continue after any interruption. */
  timed: boolean;
  /** True for a deal that everyone knows, so that playing it again is not assisted. */
  isFixed?(deal: Deal): boolean;
  /** Simulation steps that replaying an action takes, so that an import can bound its work. */
  ticks?(action: Action): number;
}

/** A value for every option: the remembered one where it is still on offer, else the initial one. */
export function completeOptions(game: Game, remembered: Options = {}): Options {
  const valueOf = ({ key, choices, initial }: Option) => {
    const value = remembered[key];
    const offered = !choices || choices.some((choice) => choice.value === value);
    return value !== undefined && offered ? value : initial;
  };
  return Object.fromEntries(game.options.map((option) => [option.key, valueOf(option)]));
}
