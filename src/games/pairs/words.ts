// What the board says.
import type { MessageKey } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import { cellLabel } from '../../ui/grid.ts';
import { matchesIn, otherSeat, type Deal, type Seat } from './deal.ts';
import { colourOf, digitOf, type Colour } from './faces.ts';
import { asRival, rivals } from './rivals.ts';
import { isMismatch, isOver, type State } from './rules.ts';

/** A run of matches that is worth a word. */
const NOTABLE_RUN = 3;

const faceKeys = {
  maroon: 'pairs.face.maroon',
  red: 'pairs.face.red',
  orange: 'pairs.face.orange',
  yellow: 'pairs.face.yellow',
  green: 'pairs.face.green',
  purple: 'pairs.face.purple',
  lime: 'pairs.face.lime',
  blue: 'pairs.face.blue',
  gray: 'pairs.face.gray',
  white: 'pairs.face.white',
} as const satisfies Record<Colour, string>;

/** Such as "maroon 3", or the name of the face's picture in a deck that has them. */
export const faceName = (face: number, pictures?: readonly { name: MessageKey }[]): string =>
  pictures ? t(pictures[face]!.name) : t(faceKeys[colourOf(face)], { digit: digitOf(face) });

export function nameOf({ match }: Deal, seat: Seat): string {
  const rival = asRival(match?.opponent);
  if (seat === 0) return match?.players?.[0] ?? t('pairsLine.you');
  return match?.players?.[1] ?? t(rival ? rivals[rival].name : 'pairs.computer');
}

function turnOf({ deal, seat, found }: State): string {
  if (seat === 0 && !deal.match?.players)
    return t(found.length ? 'pairsLine.yourTurnAgain' : 'pairsLine.yourTurn');
  return t(found.length ? 'pairs.turnAgain' : 'pairs.turn', { name: nameOf(deal, seat) });
}

function missOf({ deal, seat, slip }: State): string {
  const mayEarnStars = deal.marks && seat === 0;
  if (slip && mayEarnStars) return t(slip === 'known' ? 'pairs.slip.known' : 'pairs.slip.repeat');
  if (!deal.match?.players) return t('pairs.miss');
  return t('pairs.missNext', { name: nameOf(deal, otherSeat(seat)) });
}

export function status(state: State): string {
  const { deal, look, found, run } = state;
  if (isOver(state)) return '';
  if (look && deal.glimpse) {
    if (look.peeks)
      return t('pairsLine.glimpse.peek', { at: look.peeks, of: deal.glimpse.tiles.length });
    if (look.showing) return '';
    return look.beats ? t('pairsLine.glimpse.held') : '';
  }
  if (isMismatch(state)) return missOf(state);
  if (deal.match) return turnOf(state);
  return found.length && run >= NOTABLE_RUN ? t('pairs.run', { run }) : '';
}

/** What a sighted player has just seen. It names a face only while that face is on show. */
export function spoken(
  state: State,
  shown: readonly number[],
  name: (face: number) => string,
): string {
  const { deal, found, piles, look, turns, up } = state;
  if (isOver(state)) return t('pairs.spoken.over');
  if (look && !shown.length) return t('pairsLine.spoken.glimpse');
  if (deal.glimpse && !look && !turns && !up.length) return t('pairsLine.spoken.glimpseOver');

  const sentences = [...shown, ...found].map((tile) =>
    t('pairs.spoken.tile', { cell: cellLabel(tile, deal.columns, name(deal.tiles[tile]!)) }),
  );
  if (!found.length) return sentences.join(' ');
  const [pairs, against] = [piles[0].length, piles[1].length];
  const left = matchesIn(deal) - pairs - against;
  const [first, second] = [nameOf(deal, 0), nameOf(deal, 1)];
  return [
    ...sentences,
    deal.match
      ? t('pairs.spoken.score', { first, pairs, second, against })
      : t('pairs.spoken.match'),
    t(deal.matchSize === 2 ? 'pairs.spoken.pairsLeft' : 'pairsLine.spoken.triplesLeft', { left }),
  ].join(' ');
}
