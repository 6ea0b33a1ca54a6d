import type { Component } from 'svelte';
import type { Label, MessageKey } from '../../messages/phrase.ts';
import type { Prospect, Reach } from '../reach.ts';
import type { Shape } from './entry.ts';
import type { Game, Options } from './game.ts';
import type { Ending } from './mode.ts';

/** A tile of a primer: a digit, or shapes on a 24×24 grid. */
export interface PrimerTile {
  fill: string;
  ink?: string;
  text?: string;
  shapes?: readonly Shape[];
}

/** A game's basic rule on three tiles, a tap at a time. The last step has no tap, and shows the outcome. */
export type Primer = readonly { says: MessageKey; tiles: readonly PrimerTile[]; tap?: number }[];

/** The running round, as its board sees it. */
export interface LiveRound<State = unknown, Action = unknown> {
  readonly id: string;
  /** Changes after `act`, and also by an interruption or a move made in another tab. */
  readonly state: State;
  /** False while waiting, hidden, over or under a dialog. A game's timers run only while true. */
  readonly running: boolean;
  readonly over: boolean;
  /** It is a finished round that is being played back, and takes no moves. */
  readonly watched?: boolean;
  /** The button that a timed game waits for, in place of its board. */
  readonly waiting: 'start' | 'continue' | null;
  /** The first move's prompt, during a player's first round of this game. */
  readonly prompt: string | null;
  /** Shown in place of the prompt to somebody who has never played the game. */
  readonly primer?: { steps: Primer; ondone(): void } | null;
  /** In a game by link: the friend's name, once it is known. */
  readonly friend?: string;
  /** In a game by link: makes the last move final, and offers its link. */
  send?(): void;
  /** The stars that the ticket can still give. Null in a mode without stars. */
  readonly reach: Reach | null;
  /** How many of those stars would go if the round stood like this, as after a tool. */
  priceOf(change: Partial<Prospect>): number;
  /** Whether the player has yet to meet one of the deal's twists. */
  isNew(twist: string): boolean;
  /** Records that the board has introduced a twist. */
  meet(twist: string): void;
  resume(): void;
  /** Ends the round with no result and opens the main menu, without asking. */
  quit(): void;
  /** Starts this deal again, without asking. */
  retry(): void;
  /** Applies an action and saves it. False when the rules refuse it or the round is waiting. */
  act(action: Action): boolean;
  /** Resolves once every action so far is on disk, or is known to be held in memory. */
  saved(): Promise<void>;
  /** Calls back just before an interruption, while `act` still works. Returns its remover. */
  onInterrupt(callback: () => void): () => void;
  /**
   * Calls back with each lower-cased `event.key` pressed while running, outside text fields and
   * without Ctrl, Alt or Meta. Return true for a key that was used. Returns its remover.
   */
  onKey(callback: (key: string) => boolean): () => void;
}

export interface BoardProps<State, Action> {
  round: LiveRound<State, Action>;
}

export interface ReviewProps<State, Action> {
  /** The state that the round ended in. */
  state: State;
  /** Every action of the round, in order. */
  actions: readonly Action[];
  /** Starts an assisted try at the same deal, with these actions already made. */
  onplayfrom: (actions: Action[]) => void;
}

/** The instrument that a game's sounds are played on. */
export type Voice = 'water' | 'pencil' | 'card' | 'flap' | 'pluck';

export interface Shortcut {
  /** Lower-cased `event.key` values, which also end a pause. Empty for keys that must not. */
  keys: readonly string[];
  does: Label;
  /** How Controls writes the keys, where listing each would be long. */
  label?: Label;
  /** Plain input, which the shortcuts setting leaves on while playing. */
  input?: boolean;
}

/** A game's `module.ts`: what it takes to play a round. */
export interface BoardModule<Deal = unknown, State = unknown, Action = unknown> extends Game<
  Deal,
  State,
  Action
> {
  Board: Component<BoardProps<State, Action>>;
  /**
   * The twists in a deal. A player who has not met one is told its `intro` until the first move,
   * unless the board introduces it `onSight`, and then calls `round.meet`.
   */
  twistsOf?(deal: Deal): readonly { id: string; intro: Label; onSight?: boolean }[];
  voice: Voice;
  /** One line that gets a new player to their first move. */
  prompt: MessageKey;
  primer: Primer;
  shortcuts: readonly Shortcut[];
}

/** A game's `screens/index.ts`: what the screens around its board show of it. */
export interface GameScreens<State = unknown, Action = unknown> {
  /** A picture for the main menu. It fills a square size container. */
  Cover: Component<{ options: Options }> | Component;
  /** The paused board, for the main menu, in place of `Cover`. Left out where a look would help. */
  Preview?: Component<{ state: State }>;
  /** The ticket's heading. An old result has no log, so this goes by the facts alone. */
  headline(ending: Ending): string;
  /** What one more star would take, as a sentence. It is asked only where play can earn one more. */
  nextStar(ending: Ending): string | null;
  /** Shown on the ticket, under the heading, while the result has its log. */
  Summary?: Component<{ state: State }>;
  /** Opened by the ticket's Review button, as the body of a dialog. */
  Review?: Component<ReviewProps<State, Action>>;
  /** The rules, with pictures. `deal` is the game's own deal that is in play, for its twists. */
  Help: Component<{ deal?: unknown }> | Component;
  /** Another round that the ticket offers, such as the next level. */
  offer?(ending: Ending): { label: Label; options: Options } | null;
  /** Names for the ticket's buttons, where they differ from Play again and Main menu. */
  resultLabels?: { again: MessageKey; exit: MessageKey };
  /** Touch controls, as pairs of what to do and what it does. */
  touch: readonly (readonly [Label, Label])[];
}

/** The whole of a game. */
export type GameModule = BoardModule & GameScreens;

/**
 * Checks a game's parts against each other, then forgets its types. That is sound because the shell
 * hands a game only what the game itself made, or what passed its schemas.
 */
export function defineGame<Deal, State, Action>(
  game: BoardModule<Deal, State, Action>,
): BoardModule {
  return game as BoardModule;
}

export function defineScreens<State, Action>(screens: GameScreens<State, Action>): GameScreens {
  return screens as GameScreens;
}
