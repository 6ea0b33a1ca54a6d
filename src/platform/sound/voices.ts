/** The instruments: one for each game, and the station's bell for the rest of the app. */

/** How loud one part of a note gets, and when. Times are in seconds. */
export interface Envelope {
  gain: number;
  decay: number;
  delay?: number;
}

/** One sine in a note. */
interface Overtone extends Envelope {
  /** Its frequency, as a multiple of the note's. */
  ratio: number;
  /** It slides to its frequency from this multiple of it. */
  from?: number;
}

/** A short burst of noise around one frequency, as a note begins. */
interface Scrape extends Envelope {
  hertz: number;
}

export interface Instrument {
  /** The frequency of the scale's first note. */
  root: number;
  overtones: readonly Overtone[];
  scrapes?: readonly Scrape[];
}

export const voices = {
  /** A drop that falls into a pool: a bubble's pitch rises as it nears the surface. */
  water: {
    root: 392,
    overtones: [
      { ratio: 1, gain: 1, decay: 0.3, from: 0.62 },
      { ratio: 2, gain: 0.12, decay: 0.12, from: 0.8 },
    ],
  },
  /** A stroke on paper, over a wooden bar, whose first overtone is two octaves up. */
  pencil: {
    root: 440,
    overtones: [
      { ratio: 1, gain: 0.9, decay: 0.24 },
      { ratio: 4, gain: 0.18, decay: 0.05 },
    ],
    scrapes: [{ hertz: 4200, gain: 0.45, decay: 0.07 }],
  },
  /** A card laid on felt, and the tine of a thumb piano. */
  card: {
    root: 349.23,
    overtones: [
      { ratio: 1, gain: 0.85, decay: 0.45 },
      { ratio: 2, gain: 0.15, decay: 0.25 },
      { ratio: 5.4, gain: 0.07, decay: 0.06 },
    ],
    scrapes: [{ hertz: 1300, gain: 0.7, decay: 0.05 }],
  },
  /** The two clicks of a departure board's flap, and a hollow pip. */
  flap: {
    root: 523.25,
    overtones: [
      { ratio: 1, gain: 0.8, decay: 0.18 },
      { ratio: 3, gain: 0.1, decay: 0.08 },
    ],
    scrapes: [
      { hertz: 2600, gain: 0.8, decay: 0.02 },
      { hertz: 1800, gain: 0.6, decay: 0.025, delay: 0.03 },
    ],
  },
  /** A nylon string, which starts a little sharp and loses its high harmonics first. */
  pluck: {
    root: 329.63,
    overtones: [
      { ratio: 1, gain: 0.65, decay: 0.32, from: 1.06 },
      { ratio: 2, gain: 0.35, decay: 0.2, from: 1.06 },
      { ratio: 3, gain: 0.18, decay: 0.12 },
      { ratio: 4, gain: 0.08, decay: 0.07 },
    ],
  },
  /** The chime before an announcement. Two near frequencies beat, which makes it shimmer. */
  bell: {
    root: 523.25,
    overtones: [
      { ratio: 1, gain: 0.55, decay: 1.3 },
      { ratio: 1.004, gain: 0.2, decay: 1.1 },
      { ratio: 2.76, gain: 0.1, decay: 0.35 },
    ],
  },
} satisfies Record<string, Instrument>;

export type Voice = keyof typeof voices;
