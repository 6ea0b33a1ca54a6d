import type { BugKind } from './creatures.ts';
import type { Point } from './table.ts';
import { twists } from './twists.ts';

/** Ticks in a second. */
export const SECOND = 60;

/** The backdrops that a table can have. They change nothing in the rules. */
export const settings = ['picnic', 'garden', 'meadow', 'night'] as const;
export type Setting = (typeof settings)[number];

export const lessons = ['tap', 'huddle', ...twists] as const;
export type Lesson = (typeof lessons)[number];

/** One bug after another along the top edge, a random number of ticks apart. */
interface Trickle {
  type: 'trickle';
  /** A bug's kind is drawn from this list. */
  mix: readonly BugKind[];
  gap: readonly [least: number, most: number];
}

/** Waves along the top edge that grow without end. Each is a rush of bugs and then a lull. */
export interface Swarm {
  type: 'swarm';
  mix: readonly BugKind[];
  /** In ticks. */
  rush: number;
  lull: number;
  /** Wave n brings about base + step × n + n² ÷ ease bugs. The square outgrows every player. */
  size: { base: number; step: number; ease: number };
  /** From the second wave on, each of these leads a wave in turn, and then joins the mix. */
  newcomers: readonly BugKind[];
}

/** Every arrival written out, in order of time. */
export interface Composed {
  type: 'composed';
  arrivals: readonly (readonly [tick: number, kind: BugKind, x: number, y: number])[];
}

export interface Deal {
  /** Names the mode and the link. The rules never read it. */
  level: string;
  seed: number;
  /** How long the food must last. Null plays on until it is gone. */
  seconds: number | null;
  /** In units a second. A kind that is left out has its usual speed. */
  speeds: Partial<Record<BugKind, number>>;
  waves: Trickle | Swarm | Composed;
  /** Where the foods lie. */
  plates: readonly Point[];
  /** The highest multiplier that a run can reach. */
  topMultiplier: number;
  /** The run of hits that earns the swatter, where there is one. */
  swatter?: number | undefined;
  setting: Setting;
  lesson?: Lesson | undefined;
  /** It starts at the relaxed pace. */
  relaxed?: boolean | undefined;
}
