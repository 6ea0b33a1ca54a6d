// Who enters the table, where and when. None of it depends on a move, so everyone who plays a deal
// meets the same bugs.
import { seeded } from '../../../engine/random.ts';
import { creatures, type BugKind } from './creatures.ts';
import { SECOND, type Deal, type Swarm } from './deal.ts';
import { WIDTH, type Point } from './table.ts';

export interface Arrival extends Point {
  /** Its place in the deal's order, counted from 0. */
  number: number;
  tick: number;
  kind: BugKind;
}

/** How long a newcomer has the edge to itself. */
const DEBUT_TICKS = 2 * SECOND;

/** The wave at a tick, counted from 1. */
export const waveAt = ({ rush, lull }: Swarm, tick: number): number =>
  Math.floor(tick / (rush + lull)) + 1;

/** The creature that a wave brings for the first time, if it brings one. */
export const debutOf = ({ newcomers }: Swarm, wave: number): BugKind | undefined =>
  newcomers[wave - 2];

/** A guarded bug would be too much in a crowd, so it only ever leads. */
function mixOf({ mix, newcomers }: Swarm, wave: number): BugKind[] {
  const joined = newcomers.slice(0, wave - 1).filter((kind) => !creatures[kind].flinch?.guarded);
  return [...mix, ...joined];
}

function randomArrival(
  seed: number,
  number: number,
  tick: number,
  mix: readonly BugKind[],
): Arrival {
  const random = seeded(seed, 'bug', number);
  const kind = mix[random(0, mix.length - 1)]!;
  return { number, tick, kind, x: random(20, WIDTH - 20), y: 0 };
}

function inSwarm(swarm: Swarm, seed: number, number: number, previous: number): Arrival {
  const { rush, lull, size, newcomers } = swarm;
  const period = rush + lull;
  const wave = waveAt(swarm, previous);
  const meanGap = rush / (size.base + size.step * wave + (wave * wave) / size.ease);
  const gap = Math.round((meanGap * seeded(seed, 'gap', number)(25, 175)) / 100);
  const debut = previous % period === 0 && debutOf(swarm, wave);
  const tick = previous + Math.max(debut ? DEBUT_TICKS : 1, gap);
  if (tick < (wave - 1) * period + rush)
    return randomArrival(seed, number, tick, mixOf(swarm, wave));

  // Once all have been met, the newcomers go on leading waves in the same order.
  const leader = newcomers[(wave - 1) % newcomers.length];
  return randomArrival(seed, number, wave * period, leader ? [leader] : swarm.mix);
}

/** The arrival after `previous`, or the first. Null when no more are to come. */
export function nextArrival({ waves, seed }: Deal, previous?: Arrival): Arrival | null {
  const number = previous ? previous.number + 1 : 0;
  const since = previous?.tick ?? 0;
  if (waves.type === 'swarm') return inSwarm(waves, seed, number, since);
  if (waves.type === 'trickle') {
    return randomArrival(
      seed,
      number,
      since + seeded(seed, 'gap', number)(...waves.gap),
      waves.mix,
    );
  }
  const written = waves.arrivals[number];
  if (!written) return null;
  const [tick, kind, x, y] = written;
  return { number, tick, kind, x, y };
}

/** The rest of the column that an arrival leads, if it leads one. */
export function followersOf(leader: Arrival, tick: number): Arrival[] {
  const { followers = 0, ticks = 0 } = creatures[leader.kind].column ?? {};
  return Array.from({ length: followers }, (_, at) => ({
    ...leader,
    tick: tick + (at + 1) * ticks,
  }));
}

/** Every kind that a deal sends in, each once. Broods are left out. */
export function castOf({ waves }: Deal): BugKind[] {
  if (waves.type === 'composed') return [...new Set(waves.arrivals.map(([, kind]) => kind))];
  return [...new Set([...waves.mix, ...(waves.type === 'swarm' ? waves.newcomers : [])])];
}
