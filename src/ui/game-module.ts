import type { Component } from 'svelte';
import type { Game, Options, Scoring } from '../engine/game.ts';

/** The running round, as its board sees it. */
export interface LiveRound<State = unknown, Action = unknown> {
  readonly id: string;
  /** Changes after `act`, and also by an interruption or a move made in another tab. */
  readonly state: State;
  /** False while waiting, hidden, over or under a dialog. A game's timers run only while true. */
  readonly running: boolean;
  readonly over: boolean;
  /** The button that a timed game waits for, in place of its board. */
  readonly waiting: 'Start' | 'Continue' | null;
  /** The first move's prompt, during a player's first round of this game. */
  readonly prompt: string | null;
  resume(): void;
  /** Ends the round with no result and opens the main menu, without asking. */
  quit(): void;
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

export interface Shortcut {
  /** Lower-cased `event.key` values, which also end a pause. Empty for keys that must not. */
  keys: readonly string[];
  does: string;
  /** How Controls writes the keys, where listing each would be long. */
  label?: string;
  /** Plain input, which the shortcuts setting leaves on while playing. */
  input?: boolean;
}

/** A game with its views and words: what the shell loads to play it. */
export interface GameModule<Deal = unknown, State = unknown, Action = unknown> extends Game<
  Deal,
  State,
  Action
> {
  Board: Component<BoardProps<State, Action>>;
  /** A picture for the main menu. It fills a square size container. */
  Cover: Component<{ options: Options }> | Component;
  /** The result dialog's heading. */
  headline(state: State): string;
  /** Shown in the result, under the score. */
  Summary?: Component<{ state: State }>;
  /** Opened by the result's Review button, as the body of a dialog. */
  Review?: Component<{ state: State }>;
  /** Another round that the result offers, such as the next level. */
  offer?(state: State): { label: string; options: Options } | null;
  /** Names for the result's buttons, where they differ from Play again and Main menu. */
  resultLabels?: { again: string; exit: string };
  /** One line that gets a new player to their first move. */
  prompt: string;
  /** Touch controls, as pairs of what to do and what it does. */
  touch: readonly (readonly [string, string])[];
  shortcuts: readonly Shortcut[];
}

/** A game's line in the catalogue. It ships with Home, so it imports nothing heavy. */
export interface GameEntry<Fact extends string = string> extends Scoring<Fact> {
  id: string;
  name: string;
  tagline: string;
  /** Where the idea comes from, for About. */
  origin: string;
  /** A fill that white text reads on. */
  colour: string;
  /** An SVG path on a 24×24 grid, stroked as the other icons are. */
  icon: string;
  load(): Promise<{ default: GameModule }>;
  /** The rules, with pictures. */
  loadHelp(): Promise<{ default: Component }>;
}

/**
 * Checks a game's parts against each other, then forgets its types. That is sound because the shell
 * hands a game only what the game itself made, or what passed its schemas.
 */
export function defineGame<Deal, State, Action>(game: GameModule<Deal, State, Action>): GameModule {
  return game as GameModule;
}
