// Arrivals in short: bugs of one kind that enter at even steps of time and place. Links are written
// in squads, so what one means never changes.
import { bugKinds, type BugKind } from '../model/creatures.ts';
import type { Composed } from '../model/deal.ts';
import type { Point } from '../model/table.ts';

/** A squad's unit of time, in ticks. */
export const BEAT = 6;

export interface Squad {
  kind: BugKind;
  count: number;
  /** When the first enters, and how many beats after it each of the others does. */
  beat: number;
  gap: number;
  /** Where the first enters, and how many doors further round each of the others does. */
  door: number;
  stride: number;
}

type Arrivals = Composed['arrivals'];

/** A door's number, counted round and round in either direction. */
const wrapped = (door: number, { length }: readonly Point[]) => ((door % length) + length) % length;

/** The same bugs come in the same order, however they were grouped into squads. */
export function arrivalsOf(squads: readonly Squad[], doors: readonly Point[]): Arrivals {
  return squads
    .flatMap(({ kind, count, beat, gap, door, stride }) =>
      Array.from({ length: count }, (_, nth) => {
        const { x, y } = doors[wrapped(door + nth * stride, doors)]!;
        return [(beat + nth * gap) * BEAT, kind, x, y] as const;
      }),
    )
    .sort(
      (a, b) =>
        a[0] - b[0] ||
        a[2] - b[2] ||
        a[3] - b[3] ||
        bugKinds.indexOf(a[1]) - bugKinds.indexOf(b[1]),
    );
}

/**
 * Groups arrivals into few squads, in order of time: the earliest that is left leads the largest
 * squad that it can. No squad's count or gap is over `most`.
 */
export function squadsOf(arrivals: Arrivals, doors: readonly Point[], most: number): Squad[] {
  let left = arrivals.map(([tick, kind, x, y]) => ({
    kind,
    beat: tick / BEAT,
    door: doors.findIndex((door) => door.x === x && door.y === y),
  }));
  const squads: Squad[] = [];
  for (let leader = left[0]; leader; leader = left[0]) {
    const { kind, beat, door } = leader;
    const others = left.slice(1).filter((other) => other.kind === kind);
    let best = { members: [leader], gap: 0, stride: 0 };
    for (const second of others.filter((other) => other.beat - beat <= most)) {
      const gap = second.beat - beat;
      const stride = wrapped(second.door - door, doors);
      const members = [leader];
      while (members.length < most) {
        const nextBeat = beat + members.length * gap;
        const nextDoor = wrapped(door + members.length * stride, doors);
        const next = others.find(
          (other) => other.beat === nextBeat && other.door === nextDoor && !members.includes(other),
        );
        if (!next) break;
        members.push(next);
      }
      if (members.length > best.members.length) best = { members, gap, stride };
    }
    const { members, gap, stride } = best;
    squads.push({ kind, count: members.length, beat, gap, door, stride });
    left = left.filter((other) => !members.includes(other));
  }
  return squads;
}
