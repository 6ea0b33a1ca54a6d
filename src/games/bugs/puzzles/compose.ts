// Writes the waves of a station or a stop: its formations in turn, growing larger and closer
// towards the end.
import { seeded, type Random } from '../../../engine/random.ts';
import { bugKinds, creatures, type BugKind } from '../model/creatures.ts';
import { SECOND, type Composed, type Deal, type Lesson, type Setting } from '../model/deal.ts';
import { STATION, SWATTER_RUN } from '../model/levels.ts';
import { WIDTH } from '../model/table.ts';
import { doorsOf, platesOf, type Layout } from './layouts.ts';

/** For a wave's nth bug: how many doors along from the first it enters, and how many ticks late. */
type Formation = (nth: number, doors: number, random: Random) => [number, number];

const formations = {
  /** One behind another. */
  file: (nth) => [0, nth * 44],
  /** Side by side. */
  rank: (nth) => [nth * 2, 0],
  /** Along the edge, one after another. */
  sweep: (nth) => [nth * 2, nth * 22],
  /** An arrowhead. */
  wedge: (nth) => [Math.ceil(nth / 2) * (nth % 2 ? 2 : -2), Math.ceil(nth / 2) * 34],
  /** In pairs, from doors far apart. */
  pincer: (nth, doors) => [nth % 2 ? Math.floor(doors / 2) : 0, Math.floor(nth / 2) * 56],
  /** So close that one tap can catch several. */
  huddle: (nth) => [nth % 2, nth * 11],
  scatter: (nth, doors, random) => [random(0, doors - 1), nth * 26],
} satisfies Record<string, Formation>;

export interface Spec {
  setting: Setting;
  layout: Layout;
  seconds: number;
  /** Played in turn, over and over. A wave with several kinds takes them in turn too. */
  waves: readonly (readonly [keyof typeof formations, ...BugKind[]])[];
  /** Where they differ from the usual ones. */
  speeds?: Deal['speeds'];
  /** How many butterflies come in with each wave. */
  butterflies?: number;
  /** Enters alone after the waves, with an escort of the first wave's kind to follow. */
  boss?: BugKind;
  swatter?: boolean;
  /** If it is about a creature, one of them opens the station alone. */
  lesson?: Lesson;
}

type Entry = Composed['arrivals'][number];

/** The last bug enters this long before the end, so that it could still reach a food. */
const RUN_OUT = 6 * SECOND;
const OPENING = SECOND / 2;
const SOLO = 5 * SECOND;
/** Nothing enters for this long before a boss does. */
const HUSH = 3 * SECOND;
const BOSS_FIGHT = 22 * SECOND;

/** About how many taps a bug costs. One tap often catches two ants of a column. */
function workOf(kind: BugKind): number {
  const { taps = 1, brood = [], column } = creatures[kind];
  return taps + brood.length + (column?.followers ?? 0) / 2;
}

function wavesOf(spec: Spec, load: number, random: Random): Composed {
  const doors = doorsOf(platesOf(spec.layout));
  const anyDoor = () => random(0, doors.length - 1);
  const entry = (tick: number, kind: BugKind, door: number): Entry => {
    const { x, y } = doors.at(door % doors.length)!;
    return [Math.round(tick), kind, x, y];
  };
  const middle = doors.findIndex(({ x }) => x === WIDTH / 2);

  const soloist = bugKinds.find((kind) => kind === spec.lesson && kind !== spec.boss);
  const start = OPENING + (soloist ? SOLO : 0);
  const bossAt = spec.seconds * SECOND - BOSS_FIGHT;
  const end = spec.boss ? bossAt - SOLO : spec.seconds * SECOND - RUN_OUT;

  const waves: { at: number; entries: Entry[] }[] = [];
  for (let at = 0; at < end - start;) {
    const progress = at / (end - start);
    const [formation, ...kinds] = spec.waves[waves.length % spec.waves.length]!;
    const meanWork = kinds.reduce((sum, kind) => sum + workOf(kind), 0) / kinds.length;
    const count = Math.max(1, Math.round((load * (2 + 2.2 * progress)) / meanWork));
    const first = spec.lesson && waves.length === 0 ? middle : anyDoor();
    const entries = Array.from({ length: count }, (_, nth) => {
      const [door, late] = formations[formation](nth, doors.length, random);
      return entry(late, kinds[nth % kinds.length]!, first + door);
    });
    for (let nth = 0; nth < (spec.butterflies ?? 0); nth++) {
      entries.push(entry(10 + nth * 50, 'butterfly', first + 1 + nth * 3));
    }
    waves.push({ at, entries });
    at += (count * meanWork * SECOND) / (load * (0.8 + 0.4 * progress));
  }

  // The waves are spread out or drawn in a little, so that the last one begins at the end.
  const stretch = (end - start) / waves.at(-1)!.at;
  const arrivals = waves
    .flatMap(({ at, entries }) =>
      entries.map(([late, ...rest]): Entry => [Math.round(start + at * stretch + late), ...rest]),
    )
    .filter(([tick]) => !spec.boss || tick < bossAt - HUSH);
  if (soloist) arrivals.push(entry(OPENING, soloist, middle));
  if (spec.boss) {
    arrivals.push(entry(bossAt, spec.boss, middle));
    // The escort stops early, so that the boss is the last to fall.
    for (let tick = bossAt + SOLO; tick < bossAt + 2 * SOLO; tick += SECOND) {
      arrivals.push(entry(tick, spec.waves[0]![1]!, anyDoor()));
    }
  }
  return { type: 'composed', arrivals: arrivals.sort(([a], [b]) => a - b) };
}

/** `load` is the taps a second that the waves ask for, on average. Each `draft` of a seed differs. */
export function compose(spec: Spec, load: number, seed: number, draft = 0): Deal {
  const waves = wavesOf(spec, load, seeded(seed, 'waves', draft));
  return {
    level: STATION,
    seed,
    seconds: spec.seconds,
    speeds: Object.fromEntries(
      waves.arrivals.map(([, kind]) => [kind, spec.speeds?.[kind] ?? creatures[kind].speed]),
    ),
    waves,
    plates: platesOf(spec.layout),
    topMultiplier: 1,
    setting: spec.setting,
    ...(spec.swatter && { swatter: SWATTER_RUN }),
    ...(spec.lesson && { lesson: spec.lesson }),
  };
}
