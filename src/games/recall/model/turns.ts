/** What a deal shows at each turn, and what its right answer is. */
import { seeded } from '../../../engine/random.ts';
import { anyDigits, drawChunk } from './chunks.ts';
import { chunksOf, timetableOf, type Deal, type Order } from './deal.ts';
import { answersTo, drawBoard, type Board } from './departures.ts';

/** Some chunks give few different numbers, so a search for a suitable one must be able to give up. */
export const MOST_DRAWS = 100;

export interface Shown {
  /** A string, since a `Number` holds only about 16 digits. For a board, its answers in a row. */
  number: string;
  board: Board | null;
}

export function inOrder(number: string, order: Order): string {
  const digits = [...number];
  if (order === 'reversed') digits.reverse();
  if (order === 'sorted') digits.sort();
  return digits.join('');
}

function drawNumber(deal: Deal, turn: number, redraws: number): string {
  const { seed, mode, order } = deal;
  // A growing number has just one stream, and so it begins with the number before.
  const random =
    deal.numbers === 'growing' ? seeded(seed, mode) : seeded(seed, mode, turn + 1, redraws);
  const chunks = chunksOf(deal)?.[turn];
  if (!chunks) return anyDigits(turn + 1, random).join('');

  for (let draws = 1; ; draws++) {
    const number = chunks.map((chunk) => drawChunk(chunk, random)).join('');
    const needsReordering = inOrder(number, order) !== number;
    if (order === 'shown' || needsReordering || draws === MOST_DRAWS) return number;
  }
}

/**
 * What a turn shows, counted from 0. Each turn and redraw has a random stream of its own, so a
 * redraw changes no later turn. Stations, stops and links rely on this never changing.
 */
export function drawTurn(deal: Deal, turn: number, redraws: number): Shown {
  const timetable = timetableOf(deal);
  if (!timetable) return { number: drawNumber(deal, turn, redraws), board: null };
  const board = drawBoard(timetable, deal.seed, turn, redraws);
  return { number: answersTo(board).join(''), board };
}
