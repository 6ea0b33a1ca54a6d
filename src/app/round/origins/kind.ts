// What a kind of origin tells the app. Nothing outside its own module names a kind.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import type { BoardModule } from '../../../engine/contract/module.ts';
import type { Origin, Policy } from '../../../engine/origin.ts';
import type { Label, MessageKey } from '../../../messages/phrase.ts';
import type { Result, Round } from '../../../storage/records.ts';
import type { Settings } from '../../../storage/settings.ts';
import type { Store } from '../../../storage/store.ts';
import type { Download, Route } from '../../shell/routes.ts';
import type { Restored } from '../restore.ts';
import type { Stops } from '../ride.ts';
import type { Plan } from '../saves.ts';

/** An origin is handed these, since the store and the router are themselves built on the origins. */
export interface AppState {
  store: Store;
  rider: { own(): string; isOwn(id: string): boolean };
  settings: { readonly current: Settings; change(changes: Partial<Settings>): void };
}

export interface Surroundings extends AppState {
  entry: GameEntry;
  game: BoardModule;
}

/** A round to play, a result whose ticket stands in for it, or null when there is neither. */
export type Opened = { round: Restored } | { result: Result } | null;

/** A number under the top bar. `stat` is its `data-stat`. */
export interface Figure {
  stat: string;
  label: MessageKey;
  value: number;
}

/** A round or a result, as far as naming it goes. */
export type Named<Of extends Origin = Origin> = Pick<
  Round,
  'variant' | 'challenges' | 'practice'
> & {
  origin: Of;
  repeat?: boolean;
};

/** A button on a ticket. It opens a route, or begins a round from the result. */
export type Onward = { label: Label } & (
  { path: string | (() => Promise<string>) } | { begins: 'retry' | 'same' | 'fresh' }
);

export interface OriginKind<Of extends Origin = Origin> extends Policy<Of> {
  /** Its rows in the table of routes. The game's own download is added to each. */
  routes: readonly { path: string; loads: readonly Download[] }[];
  /** Reads a route. Throws a `Refusal` for one that is broken. */
  read(route: Pick<Route, 'params' | 'query'>, entry: GameEntry): Of;
  /** Throws a `Refusal` for one from a backup that no route could have led to. */
  checkExists?(origin: Of, entry: GameEntry): unknown;
  /** Its route's query can hold a friend's result. */
  takesChallenge?: boolean;

  /** A player who is new to the game is taught its basic rule first, since the deal will not. */
  primes?: boolean;

  /** Throws a `Refusal` where no round of it may begin yet. `sent` says that a friend has played it. */
  checkOpen?(origin: Of, store: Store, sent: boolean): Promise<void> | void;
  /**
   * Its deal, and the origin to play it under where that turns out to be another. Left out where the
   * deal comes from the menu's options.
   */
  deal?(origin: Of, around: Surroundings): Promise<{ deal: unknown; origin?: Origin }>;
  /** Opens its round, for a route that brings moves of its own. */
  open?(
    route: Route,
    around: Surroundings,
    begin: (plan: Plan) => Promise<Restored>,
  ): Promise<Opened>;
  /**
   * What becomes of the round that is paused at its place, when its route is opened afresh. Null
   * drops a look for a new deal. Left out, the round goes on as it is.
   */
  rejoin?(paused: Of, asked: Of, isLook: boolean, app: AppState): Of | null;
  /** Called soon after its board appears, to make the next deal in the meantime. */
  dealAhead?(origin: Of, around: Surroundings): Promise<void>;

  /** The version of the link text that holds its deal. Any other deal is known by its place. */
  linkVersion?(origin: Of): 1 | 2;
  /** Whether a deal that has had a move before gives an assisted result. */
  secondTry: 'assisted' | 'free';
  /** What Retry deals: whatever the mode says, the very same deal, or its own `deal` once more. */
  retry: 'mode' | 'same' | 'origin' | 'none';
  /** Who plays it in place of the phone's owner, and the owner's result that theirs will stand beside. */
  guest?(origin: Of): { name: string; of: string };
  /** Nothing can be done in it until a friend has answered. */
  isWaiting?(origin: Of): boolean;
  /** What it becomes as its link is sent. */
  sent?(origin: Of): Of;
  /** The origin of the new deal that Play again brings, where that differs. */
  next?(origin: Of, deal: unknown, game: BoardModule): Of;
  /** The origin of a further try at the same deal, where that differs. */
  again?(origin: Of): Of;
  /** Where Pause and Quit lead, in place of the game's menu. */
  pausesAt?(origin: Of): string | undefined;
  /** What giving it up after a move costs, in place of the usual sentence. */
  costOfLeaving?(origin: Of): MessageKey | undefined;
  /** The ride that it is a stop of. */
  stops?(origin: Of, app: AppState): Promise<Stops>;
  /** Passes it by, and gives the path to go on at. */
  skip?(origin: Of, around: Surroundings): Promise<string>;
  /** Its ticket's main action, and then any other way back into the game. `stops` comes once read. */
  onward(result: Result & { origin: Of }, around: Surroundings, stops?: Stops): Onward[];

  /** What kind of round this is, in a few words. */
  label(round: Named<Of>, entry: GameEntry): Label;
  /** The top bar shows that label in place of the game's name. */
  titled?: boolean;
  /** A line under the top bar. */
  banner?(round: Named<Of>, entry: GameEntry): Label | undefined;
  figures?(origin: Of): Figure[];
  /** How far the journey that it is part of had come, from 0 to 1. */
  distance?(origin: Of): number | undefined;
  /** The heading of its results in a game's history. Left out, they stand under their mode. */
  heading?: MessageKey;
}
