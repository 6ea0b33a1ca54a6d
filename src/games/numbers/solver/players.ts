/** Simulated players of bounded puzzles, and the exact chance that each has of winning one. */
import { gemCount, type Move } from '../model/cells.ts';
import { after, isSolved, keyOf, legalMoves, legalPairs, type Puzzle } from '../model/puzzle.ts';

/** The moves that a player would consider. Each is equally likely to be made. */
export type Player = (puzzle: Puzzle) => Move[];

/** Makes any legal move. */
export const careless: Player = legalMoves;

/** Takes the first pair in reading order, and Generates only when there is none. */
export const firstPair: Player = (puzzle) => legalMoves(puzzle).slice(0, 1);

/** Takes any pair, and Generates only when there is none. */
export const patient: Player = (puzzle) => {
  const pairs = legalPairs(puzzle);
  return pairs.length > 0 ? pairs : legalMoves(puzzle);
};

/** How many moves ahead the careful player sees. */
const SIGHT = 3;
const WON = 1;
const LOST = -Infinity;

/** Looks ahead. Takes a win that it sees, avoids a dead end that it sees, and goes for the gems. */
export const careful: Player = (puzzle) => {
  const moves = legalMoves(puzzle);
  const prospects = moves.map((move) => prospect(after(puzzle, move), SIGHT - 1));
  const best = Math.max(...prospects);
  return moves.filter((_, index) => prospects[index] === best);
};

function prospect(puzzle: Puzzle, sight: number): number {
  if (isSolved(puzzle)) return WON;
  const moves = legalMoves(puzzle);
  if (sight === 0) return moves.length > 0 ? -gemCount(puzzle.cells) : LOST;
  return Math.max(LOST, ...moves.map((move) => prospect(after(puzzle, move), sight - 1)));
}

/**
 * The chance of winning with no Undo, and how many positions the player can reach. Past `most`
 * positions it gives up, and the chance is null.
 */
export function survey(start: Puzzle, player: Player, most = Infinity) {
  const chances = new Map<string, number>();

  function chanceAt(puzzle: Puzzle): number {
    if (isSolved(puzzle)) return 1;
    const key = keyOf(puzzle);
    let chance = chances.get(key);
    if (chance !== undefined || chances.size > most) return chance ?? 0;
    const moves = player(puzzle);
    const sum = moves.reduce((sum, move) => sum + chanceAt(after(puzzle, move)), 0);
    chance = sum / (moves.length || 1);
    chances.set(key, chance);
    return chance;
  }

  const chance = chanceAt(start);
  return { chance: chances.size > most ? null : chance, positions: chances.size };
}
