import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import type { Deal, Deck, Lesson, Marks } from '../model/deal.ts';
import { colours, DIGITS } from '../model/faces.ts';
import { BEAT_MS } from '../model/glimpse.ts';
import type { RivalId } from '../model/rivals.ts';
import type { Habit } from '../model/habit.ts';

/** A station's rules and difficulty. Its faces come from the seed of each try. */
export interface Spec {
  /** The board's rows, with a space between them: `o` is a tile, `x` a glimpsed one, `.` a hole. */
  shape: string;
  deck: Deck;
  /** How many colours the faces share. The fewer, the more alike they look. */
  colours?: number;
  matchSize?: 2 | 3;
  /** How long the glimpse lasts. */
  seconds?: number;
  rival?: { id: RivalId; habit: Habit };
  lesson?: Lesson;
  marks: Marks;
}

/** So many different faces, spread evenly over `shared` colours and over the digits. */
function chooseFaces(count: number, shared: number, random: Random): number[] {
  const palette = shuffled([...colours.keys()], random);
  const digits = shuffled([...Array(DIGITS).keys()], random);
  return Array.from({ length: count }, (_, at) => {
    const [colour, lap] = [at % shared, Math.floor(at / shared)];
    return palette[colour]! * DIGITS + digits[(colour + lap) % DIGITS]!;
  });
}

export function generate(spec: Spec, seed: number): Deal {
  const { deck, matchSize = 2, seconds, rival, lesson = null, marks } = spec;
  const rows = spec.shape.split(' ');
  const places = [...rows.join('')];
  const random = seeded(seed, 'station');
  const count = places.filter((place) => place !== '.').length / matchSize;
  const faces = chooseFaces(count, spec.colours ?? colours.length, random);
  const stack = shuffled(
    faces.flatMap((face) => Array<number>(matchSize).fill(face)),
    random,
  );
  const glimpsed = [...places.keys()].filter((tile) => places[tile] === 'x');
  return {
    seed,
    variant: 'station',
    columns: rows[0]!.length,
    tiles: places.map((place) => (place === '.' ? null : stack.pop()!)),
    matchSize,
    deck,
    glimpse: seconds ? { tiles: glimpsed, beats: (seconds * 1000) / BEAT_MS } : null,
    match: rival ? { opponent: rival.id, habit: rival.habit, players: null, starter: 0 } : null,
    marks,
    lesson,
  };
}
