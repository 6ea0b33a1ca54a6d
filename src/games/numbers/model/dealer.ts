import { seeded, type Random } from '../../../engine/random.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Fairness } from '../solver/fair.ts';
import { drawDigits, type Cells, type Solution } from './cells.ts';
import { CLASSIC, scoredDeal, SIZES, type Deal } from './deal.ts';
import type { Level } from './levels.ts';
import { parsePuzzleLink } from './puzzle-link.ts';
import type { Puzzle } from './puzzle.ts';

/** Runs one of the worker's searches. */
interface Ask {
  (search: 'dealSolution' | 'dailySolution', cells: Cells): Promise<Solution | null>;
  (search: 'fairSeed', size: number, fairness: Fairness, seed: number): Promise<number>;
  (search: 'linkedDeal', puzzle: Puzzle): Promise<Deal | 'lost' | 'large'>;
}

/** Careless play must clear 50% and 15% of games. These are higher, since a trial can be lucky. */
const FAIRNESS = {
  beginner: { share: 0.6, sample: 1 },
  intermediate: { share: 0.22, sample: 12 },
};

/** Draws digits until a search wins them. */
async function firstWinnable(
  level: keyof typeof SIZES,
  random: Random,
  search: (cells: Cells) => Promise<Solution | null>,
): Promise<Deal> {
  for (;;) {
    const cells = drawDigits(SIZES[level], random);
    const solution = await search(cells);
    if (solution) return scoredDeal(level, cells, solution);
  }
}

/** A seed's first winnable deal, however hard. What a seed deals must never change. */
export async function dealLevel(ask: Ask, level: Level, seed: number): Promise<Deal> {
  if (level === 'classic') return scoredDeal(level, CLASSIC, (await ask('dealSolution', CLASSIC))!);
  return firstWinnable(level, seeded(seed), (cells) => ask('dealSolution', cells));
}

/** A deal for free play. The two gentler levels look for a seed whose deal is fair. */
export async function dealFairly(ask: Ask, level: Level, seed: number): Promise<Deal> {
  if (level === 'beginner' || level === 'intermediate') {
    seed = await ask('fairSeed', SIZES[level], FAIRNESS[level], seed);
  }
  return dealLevel(ask, level, seed);
}

/** Version 1 of the daily. Its size, its stream of digits and its search must never change. */
export const dealDaily = (ask: Ask, seed: number): Promise<Deal> =>
  firstWinnable('intermediate', seeded(seed, 'daily', 1), (cells) => ask('dailySolution', cells));

export async function dealPuzzleLink(ask: Ask, text: string): Promise<Deal> {
  const deal = await ask('linkedDeal', parsePuzzleLink(text));
  if (deal === 'lost') throw new Refusal('numbers.link.unwinnable');
  if (deal === 'large') throw new Refusal('numbers.link.large');
  return deal;
}
