import { seeded, type Random } from '../../engine/random.ts';
import type { Cells, Line } from './cells.ts';
import { CLASSIC, SIZES, type Deal, type Level } from './deal.ts';

/** Runs one of the searches that accept a deal. */
type Ask = (search: 'dealLine' | 'dailyLine', cells: Cells) => Promise<Line | null>;

/** Draws digits until a search wins them, which keeps deals as hard as chance makes them. */
async function firstWinnable(
  size: number,
  random: Random,
  search: (cells: Cells) => Promise<Line | null>,
): Promise<Deal> {
  for (;;) {
    const cells = Array.from({ length: size }, () => random(1, 9)).join('');
    const line = await search(cells);
    if (line) return { cells, line };
  }
}

export async function dealLevel(ask: Ask, level: Level, seed: number): Promise<Deal> {
  if (level === 'classic') return { cells: CLASSIC, line: (await ask('dealLine', CLASSIC))! };
  return firstWinnable(SIZES[level], seeded(seed), (cells) => ask('dealLine', cells));
}

/** Version 1 of the daily. Its size, its stream of digits and its search must never change. */
export const dealDaily = (ask: Ask, seed: number): Promise<Deal> =>
  firstWinnable(45, seeded(seed, 'daily', 1), (cells) => ask('dailyLine', cells));
