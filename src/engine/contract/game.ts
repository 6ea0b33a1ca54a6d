import type { Label, MessageKey } from '../../messages/phrase.ts';
import type { Schema } from '../parse.ts';
import type { Prospect } from '../reach.ts';
import type { Express } from './express.ts';
import type { Ending } from './mode.ts';
import type { Rules } from './rules.ts';
import type { LinkPlay, MoveCode } from './sharing.ts';

/** What the player chose in the main menu, by option key. */
export type Options = Record<string, string>;

/** A radio group in the main menu or, without `choices`, a field for a name. */
export interface Option {
  key: string;
  label: MessageKey;
  /** Empty for a group with nothing chosen at first. */
  initial: string;
  /** What a name field shows, and plays under, until the player types another. */
  initialName?: MessageKey;
  choices?: readonly { value: string; label: Label; note?: Label }[];
  /** It is seldom changed, so the menu keeps it out of the way. */
  folded?: boolean;
  /** Whether it applies, given the other options. */
  when?(options: Options): boolean;
}

/**
 * Why a round cannot start. It is shown under the name field that it names, or else in a dialog,
 * which offers the choices of the radio group that it names.
 */
export interface Problem {
  message: Label;
  field?: string;
}

/** Makes deals. A link that is no deal is rejected with a `Refusal`. */
export interface Dealer<Deal, State> {
  /** `previous` is the round that this one follows: a finished one by Play again, or else by Retry. */
  deal(
    options: Options,
    seed: number,
    previous?: { deal: Deal; finished: boolean },
  ): Deal | Promise<Deal>;
  /** The daily deal for a date's seed. What a seed yields must never change. */
  daily(seed: number): Deal | Promise<Deal>;
  fromLink(text: string): Deal | Promise<Deal>;
  /** Null for a deal that a `/deal/1/` link cannot hold. */
  toLink(deal: Deal): string | null;
  /**
   * The text of a `/deal/2/` link, which holds an Express puzzle with its twists. It has only letters,
   * digits, `-` and `_`, and ends in a letter or digit. Null for a deal that it cannot hold.
   */
  toPuzzleLink(deal: Deal): string | null;
  /** Refuses text that is unsound, unwinnable or too large, each with its own cause. */
  fromPuzzleLink(text: string): Deal | Promise<Deal>;
  /** Link text for the position as it stands. Games that have it can be shared mid-round. */
  positionLink?(state: State): string;
  /** The seed that a station was dealt with, in a game whose stations differ from try to try. */
  seedOf?(deal: Deal): number;
}

/** A game's stations. */
export interface Line<Deal = unknown> {
  /** Station `number`, counted from 1. A game whose stations are fixed puzzles ignores the seed. */
  deal(number: number, seed: number): Deal | Promise<Deal>;
}

/**
 * Brings a round from one rules version to the next. It is handed whatever was stored, unchecked,
 * and may throw at a damaged one.
 */
export interface Migration {
  deal(stored: unknown): unknown;
  /** Left out where old actions mean the same as before. */
  action?(stored: unknown): unknown;
}

/** All of a game that needs no screen. */
export interface Game<Deal = unknown, State = unknown, Action = unknown> {
  /** Raised, with a migration, when an old deal or log would no longer be read as it was. */
  rulesVersion: number;
  /** The first leads from version 1 to 2, and so on. */
  migrations?: readonly Migration[];
  rules: Rules<Deal, State, Action>;
  dealer: Dealer<Deal, State>;
  /** Deals the game's stop of a ride. Weekdays count from 0 for Monday. It must never change. */
  stop(weekday: number, seed: number): Deal | Promise<Deal>;
  express: Express<Deal, Action>;
  /** Null in a mode without stars. */
  prospect(state: State): Prospect | null;
  /** How much is done, for a race: 1 at a win or, in a round with no end, a count that only rises. */
  progress(state: State): number;
  moveCode: MoveCode<State, Action>;
  linkPlay?: LinkPlay<Deal, State, Action>;
  /** Whatever passes these is safe to hand to the rules. */
  dealSchema: Schema<Deal>;
  actionSchema: Schema<Action>;
  options: readonly Option[];
  /** Checks beyond those that every name field gets. Names arrive trimmed. */
  checkOptions?(options: Options): Problem | null;
  variantOfOptions(options: Options): string | null;
  variantOfDeal(deal: Deal): string;
  /**
   * False for an ending that no play of the deal could have, or of any deal where none is given.
   * It checks a result that comes from outside with no log to replay.
   */
  couldEnd(ending: Ending, deal?: Deal): boolean;
  /** The playing time by the game's own clock, where it keeps one. */
  clockMs?(state: State): number;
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
