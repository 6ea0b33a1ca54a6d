// The simulated players that say how hard a puzzle is.
import { hash } from '../../../../engine/hash.ts';
import { expectedScore } from '../../../../engine/rating.ts';
import type { Deal } from '../../model/rules.ts';
import { starsEarned, type Player } from '../../solver/players.ts';

export const LADDER: (Player & { rating: number })[] = [
  { rating: 500, foresight: 0, error: 95 },
  { rating: 700, foresight: 0, error: 40 },
  { rating: 950, foresight: 1, error: 30 },
  { rating: 1250, foresight: 1, error: 8 },
  { rating: 1550, foresight: 2, error: 8 },
  { rating: 1900, foresight: 3, error: 5 },
  { rating: 2300, foresight: 4, error: 2 },
];

const GAMES = 16;
const HARDEST = 2600;
const EASIEST = 300;

/** The difficulty at which the ladder's ratings would expect just the stars that it earns here. */
export function difficultyOf(deal: Deal): number {
  const seed = hash(deal.board);
  const stars = LADDER.flatMap((player) => starsEarned(deal, player, GAMES, seed));
  const earned = stars.reduce<number>((total, one) => total + one, 0) / (3 * GAMES);
  const expected = (difficulty: number) =>
    LADDER.reduce((total, { rating }) => total + expectedScore(rating, difficulty), 0);

  let difficulty = EASIEST;
  while (difficulty < HARDEST && expected(difficulty) > earned) difficulty += 10;
  return difficulty;
}
