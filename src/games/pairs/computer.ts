import type { Random } from '../../engine/random.ts';
import { shouldHoldBack } from './solver.ts';

export const strengths = ['easy', 'normal', 'master'] as const;

export type Strength = (typeof strengths)[number];

export const strengthNames: Record<Strength, string> = {
  easy: 'Easy',
  normal: 'Normal',
  master: 'Master',
};

export interface Sighting {
  tile: number;
  face: number;
}

/** All that the computer is told. There is no way from here to a face that nobody has seen. */
export interface Table {
  cleared: readonly boolean[];
  /** The tiles of earlier turns, once each, the most recently seen last. */
  seen: readonly Sighting[];
  /** This turn's first tile, once it is up. */
  first: Sighting | null;
}

/** How many of the latest tiles a strength keeps in mind, on a board of so many tiles. */
export const memorySpan = (strength: Strength, tiles: number): number =>
  ({ easy: Math.floor(tiles / 8) + 1, normal: tiles / 4 + 2, master: tiles })[strength];

/** The tile that the computer turns next. */
export function chooseTile(strength: Strength, table: Table, random: Random): number {
  const { cleared, seen, first } = table;
  const isDown = (tile: number) => !cleared[tile] && tile !== first?.tile;
  const known = seen
    .slice(-memorySpan(strength, cleared.length))
    .filter(({ tile }) => isDown(tile));
  const twinOf = (one: Sighting) =>
    known.find(({ tile, face }) => face === one.face && tile !== one.tile);
  const anyOf = <Item>(items: Item[]) => items[random(0, items.length - 1)]!;

  const certain = first ? twinOf(first) : known.find(twinOf);
  if (certain) return certain.tile;

  const down = [...cleared.keys()].filter(isDown);
  if (first && strength === 'master' && shouldHoldBack((down.length + 1) / 2, known.length)) {
    return anyOf(known).tile;
  }
  // A turn never opens with a known single. That would be a pass, and two passers never finish.
  return anyOf(down.filter((tile) => !known.some((one) => one.tile === tile)));
}
