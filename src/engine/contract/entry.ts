// A game's `index.ts`: what the app knows of it before any of its code is fetched.
import type { MessageKey } from '../../messages/phrase.ts';
import type { ExpressEntry } from './express.ts';
import type { Line } from './game.ts';
import type { Scoring } from './mode.ts';
import type { BoardModule, GameScreens } from './module.ts';
import type { Feat } from './stamp.ts';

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
  /** `twist` is the one of Express's twists that a zone is about. Left out, its puzzles are plain. */
  zones: readonly { name: MessageKey; scenery: Scenery; twist?: string }[];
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
  express: ExpressEntry;
  /** A link, a daily or a stop waits for `solver/worker.ts`, so a first visit starts it early. */
  dealsInWorker?: boolean;
  /** Each loader is made by `withWords`, so that the code comes with its words. */
  load(): Promise<{ default: BoardModule }>;
  loadScreens(): Promise<{ default: GameScreens }>;
  /** Its own stamps. */
  loadFeats(): Promise<{ default: readonly Feat[] }>;
}
