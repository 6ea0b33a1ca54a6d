// What the board says.
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import { t } from '../../../messages/t.ts';
import { cellLabel } from '../../../ui/grid.ts';
import { matchesIn, type Deal, type Deck } from '../model/deal.ts';
import { colourOf, digitOf, type Colour } from '../model/faces.ts';
import { asRival, rivals } from '../model/rivals.ts';
import { isMismatch, isOver, type State } from '../model/rules.ts';
import { pictures } from './art/travel.ts';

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
export const faceName = (face: number, deck: Deck): string =>
  deck === 'travel'
    ? t(pictures[face]!.name)
    : t(faceKeys[colourOf(face)], { digit: digitOf(face) });

export function nameOf({ match }: Deal, seat: Seat): string {
  const rival = asRival(match?.opponent);
  if (seat === 0) return match?.players?.[0] ?? t('match.you');
  return match?.players?.[1] ?? t(rival ? rivals[rival].name : 'match.computer');
}

function turnOf({ deal, seat, found }: State): string {
  if (seat === 0 && !deal.match?.players)
    return t(found.length ? 'pairs.yourTurnAgain' : 'match.yourTurn');
  return t(found.length ? 'pairs.turnAgain' : 'match.turn', { name: nameOf(deal, seat) });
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
      return t('pairs.glimpse.peek', { at: look.peeks, of: deal.glimpse.tiles.length });
    if (look.showing) return '';
    return look.beats ? t('pairs.glimpse.held') : '';
  }
  if (isMismatch(state)) return missOf(state);
  if (deal.match) return turnOf(state);
  return found.length && run >= NOTABLE_RUN ? t('pairs.run', { run }) : '';
}

/** What a sighted player has just seen. It names a face only while that face is on show. */
export function spoken(state: State, shown: readonly number[]): string {
  const { deal, found, piles, look, turns, up } = state;
  if (isOver(state)) return t('pairs.spoken.over');
  if (look && !shown.length) return t('pairs.spoken.glimpse');
  if (deal.glimpse && !look && !turns && !up.length) return t('pairs.spoken.glimpseOver');

  const sentences = [...shown, ...found].map((tile) =>
    t('pairs.spoken.tile', {
      cell: cellLabel(tile, deal.columns, faceName(deal.tiles[tile]!, deal.deck)),
    }),
  );
  if (!found.length) return sentences.join(' ');
  const [pairs, against] = [piles[0].length, piles[1].length];
  const left = matchesIn(deal) - pairs - against;
  const [first, second] = [nameOf(deal, 0), nameOf(deal, 1)];
  return [
    ...sentences,
    deal.match
      ? t('match.spoken.score', { first, score: pairs, second, against })
      : t('pairs.spoken.match'),
    t(deal.matchSize === 2 ? 'pairs.spoken.pairsLeft' : 'pairs.spoken.triplesLeft', { left }),
  ].join(' ');
}
