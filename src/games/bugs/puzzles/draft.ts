// Composes an Express puzzle for a player of a given pace. `express.ts` then measures it.
import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import { creatures, type BugKind } from '../model/creatures.ts';
import { SECOND, type Deal, type Setting } from '../model/deal.ts';
import { EXPRESS } from '../model/levels.ts';
import { doorsOf } from './layouts.ts';
import { MAX_DIGIT, SPEED_STEP } from './link.ts';
import { layPlates } from './plates.ts';
import { piecesFor, setPieces, type Trooper } from './set-pieces.ts';
import { arrivalsOf, BEAT, type Squad } from './squads.ts';

const BEATS_A_SECOND = SECOND / BEAT;
const OPENING_BEATS = 5;

/** The last wave sets out this many seconds before the end, so that it could still reach a food. */
const RUN_OUT = 8;

/** Bugs in file are this many units apart. */
const FILE_GAP = 56;

/** How busy a puzzle is from its start to its end, against its average. */
const plots = {
  climb: [0.7, 0.85, 1, 1.15, 1.3],
  twoPeaks: [0.75, 1.25, 0.65, 1.05, 1.35],
  calmThenStorm: [0.85, 1.1, 0.9, 0.6, 1.55],
  longSiege: [0.7, 1.15, 1.15, 1.1, 1],
};

/** The waves thin out to this share while the queen is on the table. */
const ESCORT = 0.4;

/** Where there is a swatter, every so many waves is a stampede: this much larger, in the same time. */
const STAMPEDE = { every: 4, size: 2.2 };

/** About how many taps' time each of a kind takes. A beetle's second tap needs no aiming. */
const WORK: Partial<Record<BugKind, number>> = { beetle: 1.45, marcher: 3, caterpillar: 2.7 };

/** Aiming round butterflies takes this share of the time. */
const CARE = 0.12;

const plainKinds: readonly Trooper[] = ['bee', 'ladybug', 'ant'];

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(Math.round(value), least), most);

const pick = <Item>(items: readonly Item[], random: Random) => items[random(0, items.length - 1)]!;

/** Hands out the items in a random order, over and over. */
function inTurn<Item>(items: readonly Item[], random: Random): () => Item {
  const order = shuffled(items, random);
  let turn = 0;
  return () => order[turn++ % order.length]!;
}

function speedAt(pace: number, kind: BugKind): number {
  // The queen gains about as much ground between two flinches on a slow player as on a quick one.
  const speed =
    kind === 'queen' ? 22 * pace : creatures[kind].speed * (0.12 + 0.55 * Math.sqrt(pace));
  return SPEED_STEP * clamp(speed / SPEED_STEP, 2, MAX_DIGIT);
}

function settingFor(twists: readonly string[], random: Random): Setting {
  if (twists.includes('firefly')) return 'night';
  return pick(
    twists.includes('butterfly') ? ['garden', 'meadow'] : ['garden', 'meadow', 'night'],
    random,
  );
}

interface Brief {
  twists: readonly string[];
  /** The taps a second that it asks for, on average. */
  pace: number;
  seconds: number;
  doors: number;
}

function squadsFor({ twists, pace, seconds, doors }: Brief, random: Random): Squad[] {
  const plot = pick(Object.values(plots), random);
  const featured = twists.filter((twist): twist is Trooper => twist in piecesFor);
  const nextFeatured = inTurn(featured, random);
  const nextPlain = inTurn(plainKinds, random);
  const load = twists.includes('butterfly') ? pace * (1 - CARE) : pace;
  const last = (seconds - RUN_OUT) * BEATS_A_SECOND;
  const fight = clamp(30 / pace, 17, 28);
  const queenAt = twists.includes('queen') ? (seconds - fight) * BEATS_A_SECOND : Infinity;

  const squads: Squad[] = [];
  let previous: string | undefined;
  for (let wave = 0, beat = OPENING_BEATS; beat <= last; wave++) {
    const busy = beat < queenAt ? plot[Math.floor((plot.length * beat) / (last + 1))]! : ESCORT;
    const stampede = twists.includes('swatter') && (wave + 1) % STAMPEDE.every === 0;
    // A twist's creature opens the puzzle, and has two waves in three.
    const kind = featured.length && wave % 3 !== 1 ? nextFeatured() : nextPlain();
    const work = WORK[kind] ?? 1;
    const size = clamp(((1.2 + 2 * load) * busy) / work, 1, 9);
    const fresh = piecesFor[kind].filter((name) => name !== previous);
    const piece = (previous = stampede ? 'siege' : pick(fresh, random));
    const count = stampede ? Math.round(size * STAMPEDE.size) : size;
    const gap = clamp((FILE_GAP * BEATS_A_SECOND) / speedAt(pace, kind), 4, 12);
    const own = setPieces[piece]({ kind, count, gap, doors });
    if (twists.includes('butterfly') && wave % 2 === 0) {
      const count = clamp(1 + pace / 2, 1, 3);
      own.push({ kind: 'butterfly', count, beat: 1, gap: 9, door: 1, stride: 2 });
    }
    const [first, way] = [random(0, doors - 1), pick([-1, 1], random)];
    for (const squad of own) {
      const door = first + way * squad.door;
      squads.push({ ...squad, beat: beat + squad.beat, door, stride: way * squad.stride });
    }
    beat += clamp((size * work * BEATS_A_SECOND) / (load * busy), 10, 80);
  }
  if (queenAt < Infinity) {
    squads.push({ kind: 'queen', count: 1, beat: queenAt, gap: 0, door: doors >> 1, stride: 0 });
  }
  return squads;
}

/** One seed gives the same table at any pace. */
export function draft(twists: readonly string[], pace: number, seed: number): Deal {
  const random = seeded(seed, 'express');
  const plates = layPlates(random);
  const doors = doorsOf(plates);
  const seconds = random(38, 44) + (twists.includes('queen') ? 6 : 0);
  const setting = settingFor(twists, random);
  const letters = random(0, MAX_DIGIT);
  const squads = squadsFor({ twists, pace, seconds, doors: doors.length }, random);
  const arrivals = arrivalsOf(squads, doors).filter(([tick]) => tick < (seconds - 2) * SECOND);
  const cast = arrivals.flatMap(([, kind]) => [kind, ...(creatures[kind].brood ?? [])]);
  return {
    level: EXPRESS,
    seed: letters,
    seconds,
    speeds: Object.fromEntries(cast.map((kind) => [kind, speedAt(pace, kind)])),
    waves: { type: 'composed', arrivals },
    plates,
    topMultiplier: 1,
    setting,
    ...(twists.includes('swatter') && { swatter: clamp(2 + 5 * pace, 5, 24) }),
  };
}
