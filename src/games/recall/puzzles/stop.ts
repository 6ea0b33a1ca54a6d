/** Recall's stop of a ride: six numbers. What a weekday and a seed deal must never change. */
import { seeded } from '../../../engine/random.ts';
import type { Deal } from '../model/deal.ts';
import {
  any,
  distinct,
  generate,
  inGroups,
  keys,
  leaps,
  mirror,
  of,
  repeat,
  reversed,
  run,
  sorted,
  steps,
  time,
  year,
  type Spec,
} from './spec.ts';

const beats = { display: 'beats' } as const;
const unbroken = { display: 'unbroken' } as const;

const grouped = (...lengths: number[]) => lengths.map(inGroups);

/** Numbers of these lengths, each one chunk of a kind. */
const each = (kind: typeof any, ...lengths: number[]) => lengths.map((length) => kind(length));

/** From Monday: the stops that a day chooses between. */
const week: Spec[][] = [
  [{ numbers: grouped(4, 4, 5, 5, 6, 6) }],
  [
    {
      numbers: [
        of(year, any(1)),
        any(3, 2),
        of(any(2), year),
        of(time, any(2)),
        of(year, any(3)),
        of(time, year),
      ],
    },
    {
      numbers: [
        of(run(4), any(1)),
        any(3, 2),
        of(repeat(4), any(2)),
        any(3, 3),
        of(mirror(4), any(3)),
        of(any(2), run(4), any(2)),
      ],
    },
  ],
  [
    { ...beats, numbers: grouped(4, 5, 6, 6, 6, 7) },
    { ...reversed, numbers: grouped(3, 4, 4, 5, 5, 5) },
  ],
  [
    { ...keys(800), numbers: each(steps, 4, 5, 5, 6, 6, 6) },
    { ...sorted, numbers: each(distinct, 4, 5, 5, 6, 6, 6) },
  ],
  [
    { ...sorted, numbers: each(any, 5, 5, 6, 6, 6, 7) },
    { ...reversed, numbers: grouped(4, 4, 5, 5, 6, 6) },
    { ...keys(750), numbers: each(leaps, 4, 4, 5, 5, 5, 6) },
  ],
  [
    {
      ...unbroken,
      numbers: [
        of(any(2), year),
        of(any(2), run(4), any(1)),
        of(any(2), repeat(4), any(2)),
        of(any(3), year, any(1)),
        of(any(2), run(4), any(3)),
        of(any(2), year, any(3)),
      ],
    },
    { ...keys(700), numbers: each(leaps, 4, 5, 5, 6, 6, 6) },
    { ...sorted, ...beats, numbers: grouped(5, 6, 6, 7, 7, 7) },
  ],
  [
    { ...keys(750), ...reversed, numbers: each(steps, 4, 5, 5, 5, 6, 6) },
    { ...reversed, ...beats, numbers: grouped(4, 5, 6, 6, 6, 7) },
    { ...reversed, numbers: grouped(5, 5, 5, 6, 6, 7) },
  ],
];

export function stop(weekday: number, seed: number): Deal {
  const specs = week[weekday]!;
  return generate(specs[seeded(seed, 'stop')(0, specs.length - 1)]!, seed);
}
