import type { Component } from 'svelte';
import type { Game, Line, Options } from '../engine/game.ts';
import type { Ending, Scoring } from '../engine/mode.ts';
import type { Label, MessageKey } from '../messages/phrase.ts';
import type { Feat } from './stamp.ts';

/** The running round, as its board sees it. */
export interface LiveRound<State = unknown, Action = unknown> {
  readonly id: string;
  /** Changes after `act`, and also by an interruption or a move made in another tab. */
  readonly state: State;
  /** False while waiting, hidden, over or under a dialog. A game's timers run only while true. */
  readonly running: boolean;
  readonly over: boolean;
  /** The button that a timed game waits for, in place of its board. */
  readonly waiting: 'start' | 'continue' | null;
  /** The first move's prompt, during a player's first round of this game. */
  readonly prompt: string | null;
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

/** A game's `module.ts`: what it takes to play a round. All of it counts towards a first board. */
export interface BoardModule<Deal = unknown, State = unknown, Action = unknown> extends Game<
  Deal,
  State,
  Action
> {
  Board: Component<BoardProps<State, Action>>;
  /** Fetches what only some deals need, such as a twist's art. It is awaited before one is drawn. */
  prepare?(deal: Deal): Promise<unknown>;
  /** The twists in a deal. A player who has not met one is told its `intro` until the first move. */
  twistsOf?(deal: Deal): readonly { id: string; intro: Label }[];
  voice: Voice;
  /** One line that gets a new player to their first move. */
  prompt: MessageKey;
  shortcuts: readonly Shortcut[];
}

/** A game's `screens.ts`: what the screens around its board show of it. */
export interface GameScreens<State = unknown, Action = unknown> {
  /** A picture for the main menu. It fills a square size container. */
  Cover: Component<{ options: Options }> | Component;
  /** The paused board, for the main menu, in place of `Cover`. Left out where a look would help. */
  Preview?: Component<{ state: State }>;
  /** The ticket's heading. An old result has no log, so this goes by the facts alone. */
  headline(ending: Ending): string;
  /** What one more star than the mode gave would take, as a sentence. Null when there is none. */
  nextStar(ending: Ending): string | null;
  /** Shown on the ticket, under the heading, while the result has its log. */
  Summary?: Component<{ state: State }>;
  /** Opened by the ticket's Review button, as the body of a dialog. */
  loadReview?(): Promise<{ default: Component<ReviewProps<State, Action>> }>;
  /** Another round that the ticket offers, such as the next level. */
  offer?(ending: Ending): { label: Label; options: Options } | null;
  /** Names for the ticket's buttons, where they differ from Play again and Main menu. */
  resultLabels?: { again: MessageKey; exit: MessageKey };
  /** Touch controls, as pairs of what to do and what it does. */
  touch: readonly (readonly [Label, Label])[];
}

/** The whole of a game. */
export type GameModule = BoardModule & GameScreens;

/** One path of a flat picture, drawn in order. */
export interface Shape {
  d: string;
  fill?: string;
  /** Stroked with round ends, `width` units wide. */
  stroke?: string;
  width?: number;
}

/** A game's `thumbnail.ts`: Home's picture of it, on a 48×48 grid that is filled with its colour. */
export type Thumbnail = readonly Shape[];

/** What the map draws beside a zone's track. */
export type Scenery =
  | 'park'
  | 'islands'
  | 'river'
  | 'hills'
  | 'market'
  | 'city'
  | 'garden'
  | 'meadow'
  | 'night'
  | 'terminus';

export const STATIONS_IN_ZONE = 10;

export interface LineEntry {
  zones: readonly { name: MessageKey; scenery: Scenery }[];
  load(): Promise<{ default: Line }>;
}

export const stationCount = (line: LineEntry): number => line.zones.length * STATIONS_IN_ZONE;

/** A game's entry in the list of games. It ships with Home, so it imports nothing heavy. */
export interface GameEntry<Fact extends string = string> extends Scoring<Fact> {
  id: string;
  name: MessageKey;
  tagline: MessageKey;
  /** Where the idea comes from, for About. */
  origin: MessageKey;
  /** A fill that white text reads on. */
  colour: string;
  /** An SVG path on a 24×24 grid, stroked as the other icons are. */
  icon: string;
  line: LineEntry;
  /** Deals the game's stop of a ride. Weekdays count from 0 for Monday. */
  loadStop(): Promise<{ default: (weekday: number, seed: number) => unknown }>;
  /** Use `loadBoard` or `loadGame`, which fetch its words too. */
  load(): Promise<{ default: BoardModule }>;
  loadScreens(): Promise<{ default: GameScreens }>;
  /** Its own stamps. */
  loadFeats(): Promise<{ default: readonly Feat[] }>;
  /** The rules, with pictures. `deal` is the game's own deal that is in play, for its twists. */
  loadHelp(): Promise<{ default: Component<{ deal?: unknown }> | Component }>;
}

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
