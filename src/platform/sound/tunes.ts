/** What each cue plays, and the vibration that keeps time with it. */
import type { Voice } from './voices.ts';

export interface Tune {
  /** Steps of the scale, played one after another. Five steps are an octave. */
  notes: readonly number[];
  /** Milliseconds from one note to the next. */
  beatMs: number;
  volume: number;
  /** How long the phone vibrates for each note. */
  pulseMs: number;
  /** For a tune that is the app's own, whatever the game. */
  voice?: Voice;
}

export const tunes = {
  tap: { notes: [0], beatMs: 0, volume: 0.55, pulseMs: 8 },
  good: { notes: [0, 2], beatMs: 70, volume: 0.85, pulseMs: 10 },
  great: { notes: [0, 2, 3, 5], beatMs: 60, volume: 0.9, pulseMs: 12 },
  bad: { notes: [-2, -3], beatMs: 90, volume: 0.75, pulseMs: 30 },
  win: { notes: [0, 2, 3, 5, 7], beatMs: 95, volume: 1, pulseMs: 22 },
  perfect: { notes: [0, 2, 3, 5, 3, 5, 7, 10], beatMs: 80, volume: 1, pulseMs: 22 },
  lose: { notes: [2, 0, -1], beatMs: 190, volume: 0.8, pulseMs: 55 },
  star: { notes: [3], beatMs: 0, volume: 0.8, pulseMs: 16, voice: 'bell' },
  chime: { notes: [2, 0, 3], beatMs: 240, volume: 0.9, pulseMs: 18, voice: 'bell' },
} satisfies Record<string, Tune>;

export type Cue = keyof typeof tunes;

/** The steps that a tune may start on. Beyond them it is shrill, or lost in a phone's speaker. */
export const LOWEST_STEP = -3;
export const HIGHEST_STEP = 8;

const clamped = (step: number) => Math.round(Math.min(HIGHEST_STEP, Math.max(LOWEST_STEP, step)));

/** The major pentatonic scale, in semitones. No two of its notes clash, so cues may overlap. */
const SCALE = [0, 2, 4, 7, 9];

/** A tune's notes, as multiples of the instrument's root frequency. */
export const pitchesOf = ({ notes }: Tune, step: number): number[] =>
  notes.map((note) => {
    const degree = note + clamped(step);
    const octave = Math.floor(degree / SCALE.length);
    return 2 ** (octave + SCALE[degree - octave * SCALE.length]! / 12);
  });

/** The pattern for `navigator.vibrate`: a pulse on each note, which grows firmer with the step. */
export function vibrationOf({ notes, beatMs, pulseMs }: Tune, step: number): number[] {
  const pulse = pulseMs + Math.max(0, clamped(step));
  return notes.flatMap((_, index) => (index ? [beatMs - pulse, pulse] : pulse));
}
