export const bugKinds = [
  'ant',
  'ladybug',
  'bee',
  'beetle',
  'fly',
  'marcher',
  'butterfly',
  'thief',
  'firefly',
  'caterpillar',
  'grub',
  'queen',
] as const;
export type BugKind = (typeof bugKinds)[number];

/** The bugs of levels 1 and 2 and of Swarm. */
export const picnicKinds: readonly BugKind[] = ['ant', 'ladybug', 'bee'];

/**
 * How a kind of bug behaves. With no optional field it walks straight to the food, and one tap
 * kills it.
 */
interface Creature {
  points: number;
  /** In units a second, unless the deal gives another. */
  speed: number;
  /** How near its middle a tap must land, where that differs from the usual. */
  reach?: number;
  /** How many taps kill it. */
  taps?: number;
  /**
   * After `every` so many taps it is thrown back `units` over `ticks`. A guarded bug cannot be hit
   * meanwhile.
   */
  flinch?: { every: number; units: number; ticks: number; guarded?: boolean };
  /** The bugs that scatter from it when it flinches or, if it never does, when it is squashed. */
  brood?: readonly BugKind[];
  /**
   * It dashes and rests in turn, for so many ticks, going `lean` units sideways for each one
   * forward.
   */
  zigzag?: { dash: number; rest: number; lean: number };
  /** It swings smoothly to both sides and back in so many ticks. */
  weave?: { ticks: number; lean: number };
  /** It is in sight for `lit` ticks, and then out of sight for `dark`. */
  glow?: { lit: number; dark: number };
  /** So many more of its kind follow it through its door, `ticks` apart. */
  column?: { followers: number; ticks: number };
  /** It carries a food back to its door, at this share of its speed. */
  steals?: { pace: number };
  /** It crosses the table and eats nothing. Hitting it costs a food. */
  harmless?: boolean;
}

/** Saved rounds replay against these, so a released creature never changes. */
export const creatures: Record<BugKind, Creature> = {
  ant: { points: 5, speed: 150 },
  ladybug: { points: 3, speed: 75 },
  bee: { points: 1, speed: 60 },
  beetle: { points: 6, speed: 64, taps: 2, flinch: { every: 1, units: 14, ticks: 12 } },
  fly: { points: 6, speed: 250, zigzag: { dash: 26, rest: 46, lean: 0.9 } },
  marcher: {
    points: 1,
    speed: 84,
    weave: { ticks: 130, lean: 0.7 },
    column: { followers: 4, ticks: 24 },
  },
  butterfly: { points: 0, speed: 78, reach: 22, weave: { ticks: 150, lean: 1.2 }, harmless: true },
  thief: { points: 8, speed: 270, steals: { pace: 0.32 } },
  firefly: {
    points: 6,
    speed: 64,
    weave: { ticks: 190, lean: 0.8 },
    glow: { lit: 66, dark: 54 },
  },
  caterpillar: { points: 2, speed: 54, brood: ['grub', 'grub'] },
  grub: { points: 2, speed: 88 },
  queen: {
    points: 100,
    speed: 52,
    reach: 48,
    taps: 25,
    flinch: { every: 5, units: 80, ticks: 90, guarded: true },
    brood: ['marcher', 'marcher', 'marcher'],
  },
};
