import { rideNumber } from '../../../../engine/ride.ts';
import { t } from '../../../../messages/t.ts';
import type { Day } from '../../../../storage/results/days.ts';
import { formatDate } from '../../../parts/format.ts';
import { cardOf, PIECES, subjectOf, type Piece } from './card.ts';
import { isFinished, outlookOf, type Painting } from './painting.ts';

export const monthName = (month: string): string =>
  formatDate(`${month}-01`, { month: 'long', year: 'numeric' });

export const greetingOf = (month: string): string =>
  t('postcard.greeting', { landscape: cardOf(month).landscape });

export const describePainting = (painting: Painting): string =>
  isFinished(painting)
    ? t('postcard.finished')
    : t('postcard.pieces', { pieces: painting.pieces, of: PIECES.length });

export const pieceName = (month: string, piece: Piece): string =>
  t('postcard.piece', { piece: subjectOf(cardOf(month), piece) });

/** What the next day played brings. */
export function describeOutlook(days: readonly Day[], today: string): string {
  const { date, month, piece } = outlookOf(days, today);
  const when = date === today ? 'today' : 'tomorrow';
  if (!piece) return t('postcard.next.ride', { when, number: rideNumber(date) });
  if (piece === PIECES[0]) return t('postcard.next.card', { when });
  return t('postcard.next.piece', { when, piece: pieceName(month, piece) });
}
