/** A set's rules and difficulty, and the helpers that stations, stops and Express are written with. */
import { STANDARD_PACE, type Chunk, type Deal, type Timetable } from '../model/deal.ts';

export type Spec = Pick<Deal, 'lesson'> &
  Partial<Pick<Deal, 'order' | 'display' | 'pace'>> & { numbers: Chunk[][] | Timetable };

/** The deal for one try at a spec. The rules draw its digits from the seed. */
export const generate = (spec: Spec, seed: number): Deal => ({
  mode: 'station',
  seed,
  relaxed: false,
  pace: STANDARD_PACE,
  order: 'shown',
  display: 'grouped',
  ...spec,
});

const chunks =
  (kind: Chunk['kind']) =>
  (...sizes: number[]): Chunk[] =>
    sizes.map((size) => ({ kind, size }));

export const any = chunks('any');
export const distinct = chunks('distinct');
export const run = chunks('run');
export const repeat = chunks('repeat');
export const mirror = chunks('mirror');
export const steps = chunks('steps');
export const leaps = chunks('leaps');
export const year = chunks('year')(4);
export const time = chunks('time')(4);

/** Digits in even groups of at most three. */
export function inGroups(length: number): Chunk[] {
  const groups = Math.ceil(length / 3);
  return any(...Array.from({ length: groups }, (_, at) => Math.ceil((length - at) / groups)));
}

/** One number, from its chunks. */
export const of = (...parts: Chunk[][]) => parts.flat();

export const reversed = { order: 'reversed' } as const;
export const sorted = { order: 'sorted', display: 'unbroken' } as const;
export const keys = (digitMs: number) =>
  ({ display: 'keys', pace: { leadMs: 900, digitMs } }) as const;
