import { t } from '../../../../messages/t.ts';
import { colourName } from '../../board/palette.ts';
import { endText, moveBetween } from '../../board/words.ts';
import { type Board, type Twists } from '../../model/board.ts';
import type { Better } from '../../solver/advice.ts';

/** The move that was played from `boards[step]`, or how the game ended. */
export function stepText(boards: Board[], twists: Twists, step: number, better: Better): string {
  const board = boards[step]!;
  const next = boards[step + 1];
  if (!next) return endText(board, twists, step);
  const move = { move: step + 1, ...moveBetween(board, next, twists) };
  if (better === null) return t('flood.review.move', move);
  return t('flood.review.costly', { ...move, better: colourName(better) });
}

export const costsText = (analysis: Better[]): string =>
  t('flood.review.costs', { lost: analysis.filter((better) => better !== null).length });
