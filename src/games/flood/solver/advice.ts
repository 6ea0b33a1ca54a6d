import { ownColour, paint, type Board } from '../model/board.ts';
import { reasonFor, weightOf } from '../model/reasons.ts';
import { coloursOf, type Deal, type Hint } from '../model/rules.ts';
import { solve } from './solve.ts';

/** The colour that was better than a move, or null where the move lost nothing. */
export type Better = number | null;

/** Throws past the node bound. That is rare: the deal was solved within it, and moves simplify it. */
export function solveAgain(board: Board, deal: Deal): number[] {
  const solution = solve(board, deal);
  if (!solution) throw new Error('Too many nodes.');
  return solution;
}

/** An optimal move from the latest of these boards that can still be flooded within par. */
export function findHint(deal: Deal, boards: Board[]): Hint {
  const made = boards.length - 1;
  for (let move = made; move > 0; move--) {
    const rest = solveAgain(boards[move]!, deal);
    if (move + rest.length <= deal.par) return { undos: made - move, colour: rest[0]! };
  }
  return { undos: made, colour: deal.solution[0]! };
}

/**
 * Every optimal move on a board that needs this many. The first has the weightiest reason for
 * being better than `rival`.
 */
export function bestColours(board: Board, deal: Deal, needed: number, rival: number): number[] {
  const weight = (colour: number) => weightOf(reasonFor(board, deal, rival, colour));
  return coloursOf(deal)
    .filter((colour) => solveAgain(paint(board, colour, deal), deal).length < needed)
    .sort((one, other) => weight(other) - weight(one));
}

/** A move that left the shortest solution no shorter, counted from 0, and the optimal ones. */
export interface Slip {
  move: number;
  played: number;
  right: number[];
}

export function findSlips(deal: Deal, boards: Board[]): Slip[] {
  const needs = boards.map(
    (board, move) => (move ? solveAgain(board, deal) : deal.solution).length,
  );
  return boards.slice(1).flatMap((after, move) => {
    if (needs[move + 1]! < needs[move]!) return [];
    const played = ownColour(after, deal);
    return { move, played, right: bestColours(boards[move]!, deal, needs[move]!, played) };
  });
}

/** Judges each move of a game. */
export function findBetter(deal: Deal, boards: Board[]): Better[] {
  const better = boards.slice(1).map((): Better => null);
  for (const { move, right } of findSlips(deal, boards)) better[move] = right[0]!;
  return better;
}
