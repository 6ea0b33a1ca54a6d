import { count } from '../../engine/words.ts';
import type { Better } from './advice.ts';
import { colourAt, gains, isFlooded, regionOf, type Board } from './board.ts';
import { colourName } from './palette.ts';
import { boardNow, isPerfect, movesMade, rules, type State } from './rules.ts';

export function headline(state: State): string {
  if (isPerfect(state)) return 'Perfect! You won';
  return isFlooded(boardNow(state)) ? 'Well done, you won!' : 'Out of moves';
}

/** What the move between two boards did. */
function moveText(before: Board, after: Board): string {
  const colour = colourAt(after, 0);
  const taken = gains(before)[colour]!.length;
  return `${colourName(colour)} took ${taken ? count(taken, 'cell') : 'nothing'}.`;
}

function endText(board: Board, moves: number): string {
  const left = board.length - regionOf(board).size;
  return left
    ? `Out of moves, with ${count(left, 'cell')} left.`
    : `Flooded in ${count(moves, 'move')}.`;
}

export function statusText(state: State): string {
  const { hint, last, boards, deal } = state;
  if (rules.outcome(state)) return endText(boardNow(state), movesMade(state));
  if (hint?.undos) return `Par is out of reach. Undo ${count(hint.undos, 'move')} to mend that.`;
  if (hint) return `Hint: play ${colourName(hint.colour)}.`;

  const moves = count(deal.par - movesMade(state), 'move');
  if (!last) return `Flood it within ${moves}.`;
  return `${last === 'undo' ? 'Undone.' : moveText(boards.at(-2)!, boardNow(state))} ${moves} left.`;
}

/** What a glance at the board tells: how much is flooded, and what each colour would take. */
export function spokenText(board: Board): string {
  const region = regionOf(board);
  const choices = gains(board).flatMap(({ length }, colour) => {
    const left = [...board].filter((own) => Number(own) === colour).length;
    return length ? `${colourName(colour)} takes ${length} of ${left}.` : [];
  });
  const yours = `You hold ${region.size} of ${board.length} cells, in ${colourName(colourAt(board, 0))}.`;
  return [yours, ...choices].join(' ');
}

/** In a review: the move that was played from `boards[step]`, or how the game ended. */
export function stepText(boards: Board[], step: number, better: Better): string {
  const board = boards[step]!;
  const next = boards[step + 1];
  if (!next) return endText(board, step);
  if (better === null) return `Move ${step + 1}: ${moveText(board, next)}`;
  const played = colourName(colourAt(next, 0));
  return `Move ${step + 1}: ${played} cost a move. ${colourName(better)} was better.`;
}

/** In a review: how many moves cost one. */
export function costsText(analysis: Better[]): string {
  const lost = analysis.filter((better) => better !== null).length;
  return lost ? `You lost ${count(lost, 'move')}, marked ×.` : 'Every move was a best move.';
}
