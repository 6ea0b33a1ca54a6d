/** Chooses deals that do not punish a player who takes any pair in sight. */
import type { Random } from '../../../engine/random.ts';
import { clear, generate, isClear, pairsOf, type Cells } from '../model/cells.ts';

export interface Fairness {
  /** The share of trial games that careless play must clear. */
  share: number;
  /** Of this many boards, only the most promising gets a trial. That saves time where few pass. */
  sample: number;
}

/** A careless game counts as cleared when it took no more Generates than this. */
const FAIR_GENERATES = 3;
const PLAYOUTS = 200;

/** Takes random pairs, and Generates when there is none. Whether that clears the board. */
export function clearsCarelessly(cells: Cells, random: Random): boolean {
  let generates = 0;
  while (!isClear(cells)) {
    const pairs = pairsOf(cells);
    if (pairs.length > 0) cells = clear(cells, pairs[random(0, pairs.length - 1)]!).cells;
    else if (++generates <= FAIR_GENERATES) cells = generate(cells)!;
    else return false;
  }
  return true;
}

/**
 * Whether careless play clears this share of its games. Nearly every board fails, so the test
 * stops as soon as the wins fall behind. They may lag a little more as the games add up.
 */
export function isFair(cells: Cells, share: number, random: Random): boolean {
  let wins = 0;
  for (let played = 1; played <= PLAYOUTS; played++) {
    if (clearsCarelessly(cells, random)) wins++;
    if (wins < share * played - Math.sqrt(share * played) * 0.7) return false;
  }
  return wins >= share * PLAYOUTS;
}
