import { t } from '../../../messages/t.ts';
import type { Better } from '../advice.ts';
import { ownColour, type Board, type Twists } from '../board.ts';
import { colourName } from '../palette.ts';
import { endText, moveBetween } from '../words.ts';
import { reasonFor } from './reasons.ts';

const REASONS = {
  wins: 'pages.flood.reason.wins',
  wipes: 'pages.flood.reason.wipes',
  idle: 'pages.flood.reason.idle',
  passenger: 'pages.flood.reason.passenger',
  tunnel: 'pages.flood.reason.tunnel',
  corner: 'pages.flood.reason.corner',
  far: 'pages.flood.reason.far',
  more: 'pages.flood.reason.more',
} as const;

/** The move that was played from `boards[step]`, or how the game ended. */
export function stepText(boards: Board[], twists: Twists, step: number, better: Better): string {
  const board = boards[step]!;
  const next = boards[step + 1];
  if (!next) return endText(board, twists, step);
  const move = { move: step + 1, ...moveBetween(board, next, twists) };
  if (better === null) return t('pages.flood.review.move', move);
  return t('pages.flood.review.costly', { ...move, better: colourName(better) });
}

/** Why `better` beats the move that was played from `boards[step]`, if there is a plain reason. */
export function reasonText(boards: Board[], twists: Twists, step: number, better: number) {
  const played = ownColour(boards[step + 1]!, twists);
  const reason = reasonFor(boards[step]!, twists, played, better);
  if (reason?.kind === 'prepares') {
    return t('pages.flood.reason.prepares', { colour: colourName(reason.colour) });
  }
  const colour = colourName(reason?.kind === 'idle' ? played : better);
  return reason && t(REASONS[reason.kind], { colour });
}

export const costsText = (analysis: Better[]): string =>
  t('pages.flood.review.costs', { lost: analysis.filter((better) => better !== null).length });
