// Deals an Express puzzle: finds the size of board on which a player of that rating makes a few slips,
// then sets the marks, and measures the difficulty, by that player's games on the very deal.
import type { Puzzle, PuzzleRequest } from '../../../engine/contract/express.ts';
import { AIMS } from '../../../engine/express.ts';
import { seeded, type Random } from '../../../engine/random.ts';
import { expectedScore } from '../../../engine/rating.ts';
import { MAX_SEED } from '../../../engine/schema.ts';
import type { Deal } from '../model/deal.ts';
import { playAt, spanAt } from '../solver/ladder.ts';
import { compose, matchSizeOf } from './compose.ts';

/** The fewest and the most matches on a board, by the size of a match. */
const MATCHES: Record<2 | 3, [number, number]> = { 2: [4, 24], 3: [3, 14] };
const SHORTEST_SECONDS = 30;
const LONGEST_SECONDS = 180;

/** The share of games that earn one, two and three stars, for the player that a puzzle is meant for. */
const SHARES = { one: 0.8, two: 0.66, three: 0.45 };

// These bound the work. No simulated game goes on beyond so many slips.
const SIZING_GAMES = 10;
const RATING_GAMES = 100;
const ATTEMPTS = 5;
const MOST_SLIPS = 30;

/** How near the difficulty must come to the one asked for. */
const NEAR = 80;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function trial(deal: Deal, rating: number, games: number, random: Random) {
  const bounded = { ...deal, mostSlips: MOST_SLIPS };
  const played = Array.from({ length: games }, () => playAt(rating, bounded, random));
  return {
    slips: played.map(({ state }) => state.slips[0]),
    seconds: Math.round(mean(played.map(({ seconds }) => seconds))),
  };
}

/** The largest board that is neither too hard nor too long, by bisection. */
function sizedBoard(request: PuzzleRequest, rating: number, random: Random): Deal {
  // Some boards are small and forgive little, and others are large and forgive more.
  const slipsWanted = random(30, 80) / 10;
  const matchSize = matchSizeOf(request);
  let [fewest, most] = MATCHES[matchSize];
  // A rival takes many of the matches, which would leave room for a board that daunts a beginner.
  most = Math.min(most, Math.floor((8 + 4.5 * spanAt(rating)) / matchSize));
  while (fewest < most) {
    const matches = Math.ceil((fewest + most) / 2);
    const { slips, seconds } = trial(compose(request, matches), rating, SIZING_GAMES, random);
    const isShort = seconds < 1.4 * SHORTEST_SECONDS;
    if (isShort || (mean(slips) <= slipsWanted && seconds <= 0.92 * LONGEST_SECONDS))
      fewest = matches;
    else most = matches - 1;
  }
  return compose(request, fewest);
}

/** The difficulty at which a player of this rating is expected to make this score. */
function difficultyFor(rating: number, score: number): number {
  let difficulty = rating - 800;
  while (difficulty < rating + 800 && expectedScore(rating, difficulty) > score) difficulty += 5;
  return difficulty;
}

function rated(board: Deal, rating: number, random: Random): Puzzle<Deal> {
  const { slips, seconds } = trial(board, rating, RATING_GAMES, random);
  const within = (mark: number) => slips.filter((made) => made <= mark).length / slips.length;
  function markFor(share: number, least: number) {
    let mark = least;
    while (mark < MOST_SLIPS && within(mark) + within(mark + 1) < 2 * share) mark++;
    return mark;
  }
  const three = markFor(SHARES.three, 0);
  const two = markFor(SHARES.two, three + 1);
  const one = markFor(SHARES.one, two + 1);
  return {
    deal: { ...board, marks: [two, three], mostSlips: one },
    difficulty: difficultyFor(rating, mean([one, two, three].map(within))),
    seconds,
  };
}

export function dealPuzzle(request: PuzzleRequest): Puzzle<Deal> {
  const random = seeded(request.seed, 'express');
  const rating = Math.round(request.difficulty) - AIMS.normal;
  /** A second too long or too short weighs as much as being far off. */
  const misfit = ({ difficulty, seconds }: Puzzle<Deal>) =>
    Math.abs(difficulty - request.difficulty) +
    2 * NEAR * Math.max(0, SHORTEST_SECONDS - seconds, seconds - LONGEST_SECONDS);

  const tried: Puzzle<Deal>[] = [];
  while (tried.length < ATTEMPTS && tried.every((puzzle) => misfit(puzzle) > NEAR)) {
    const board = sizedBoard({ ...request, seed: random(0, MAX_SEED) }, rating, random);
    tried.push(rated(board, rating, random));
  }
  return tried.sort((a, b) => misfit(a) - misfit(b))[0]!;
}
