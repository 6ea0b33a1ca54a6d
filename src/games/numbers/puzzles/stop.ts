/** The Numbers stop of a ride. What a weekday and a seed give must never change. */
import { seeded } from '../../../engine/random.ts';
import type { Deal } from '../model/deal.ts';
import { careless, survey } from '../solver/players.ts';
import { generate, type Spec } from './generate.ts';
import { puzzleDeal } from './puzzle-deal.ts';

/** A stop is dealt while the player waits, so its search is far shorter than a station's. */
const EFFORT = { positions: 150, each: 400 };

interface Day extends Omit<Spec, 'shape' | 'aim'> {
  shapes: string[];
  /** The least and the most chance that a careless player may have of three stars. */
  chance: [number, number];
}

const PLAIN = [
  '######### #########',
  '...###... ..#####.. ..#####.. ..#####..',
  '.###.###. .###.###. .###.###.',
  '..#####.. ..##.##.. ..##.##.. ..#####..',
];
const SMALL = ['..#####.. ..#####..', '...###... ..#####.. ...###...', '.###.###. ..##.##..'];
const ASLANT = [
  '.####.... ..####... ...####.. ....####.',
  '#.#.#.#.# .#.#.#.#. #.#.#.#.# .#.#.#.#.',
  '...###... ..##.##.. ..##.##.. ..#####..',
];
const FULL = [
  '..#####.. ..#####.. ..#####..',
  '...###... .#######. ..#####.. ...###...',
  '######### #########',
];

const SPARSE = [...ASLANT, '....#.... ..#####.. ..##.##.. ..#####.. ....#....'];

const WEEK: Day[] = [
  { shapes: PLAIN, generates: 0, gentle: true, chance: [0.6, 1] },
  { shapes: PLAIN, generates: 0, chance: [0.2, 0.65] },
  { shapes: SMALL, generates: 1, chance: [0.06, 0.45] },
  { shapes: ASLANT, generates: 0, diagonals: true, chance: [0.08, 0.35] },
  { shapes: FULL, generates: 0, gems: { count: 3, pairs: 5 }, chance: [0.015, 0.25] },
  { shapes: FULL, generates: 0, gems: { count: 4, pairs: 6 }, chance: [0.001, 0.08] },
  {
    shapes: SPARSE,
    generates: 0,
    diagonals: true,
    gems: { count: 4, pairs: 6 },
    chance: [0.001, 0.06],
  },
];

export function stop(weekday: number, seed: number): Deal {
  const random = seeded(seed, 'stop');
  const {
    shapes,
    chance: [least, most],
    ...day
  } = WEEK[weekday]!;
  const shape = shapes[random(0, shapes.length - 1)]!;
  const spec = { ...day, shape, aim: { careless: (least + most) / 2 } };
  for (;;) {
    const puzzle = generate(spec, random(0, 2_000_000_000), EFFORT);
    const chance = puzzle && survey(puzzle, careless).chance;
    if (chance && chance >= least && chance <= most) return puzzleDeal(puzzle);
  }
}
