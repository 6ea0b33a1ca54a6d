// A ride's link, `ride/<date>?from=<name>&stars=32x13&n=<number>`, and the message that carries it.
import { charactersOf, nameProblem } from '../../engine/names.ts';
import { Refusal } from '../../engine/refusal.ts';
import { rideNumber } from '../../engine/ride.ts';
import { t } from '../../messages/t.ts';
import type { Rival } from '../../storage/records.ts';
import { queryOf } from '../links/write.ts';
import { MOST_RIDE_STARS, ridePath, type Ride } from './state.ts';

const NOT_PLAYED = 'x';
/** Short enough for any chat. */
const MAX_MESSAGE = 279;

export const totalOf = ({ stars }: Rival): number =>
  stars.reduce<number>((sum, count) => sum + (count ?? 0), 0);

function rideLink({ date, stops }: Ride, name: string): string {
  const query = queryOf({
    ...(name && { from: name }),
    stars: stops.map(({ stars }) => stars ?? NOT_PLAYED).join(''),
    // It marks where the link ends, for finding it in a pasted message.
    n: `${rideNumber(date)}`,
  });
  return `${ridePath(date)}?${query}`;
}

/** Null when the link has no result. Throws a `Refusal` for one that is broken. */
export function readRival(query: string): Rival | null {
  const params = new URLSearchParams(query);
  if (!params.has('stars') && !params.has('from')) return null;
  const name = params.get('from')?.trim() ?? '';
  const stars = params.get('stars') ?? '';
  if (name && nameProblem(name)) throw new Refusal('pages.ride.badLink', { part: 'from' });
  if (!/^[0-3x]{5}$/.test(stars)) throw new Refusal('pages.ride.badLink', { part: 'stars' });
  return { name, stars: [...stars].map((mark) => (mark === NOT_PLAYED ? null : Number(mark))) };
}

/** The stars alone, which spoil no puzzle. */
function rideSummary({ date, stops, stars }: Ride): string {
  const lines = stops.map(({ game, stars }) =>
    t('pages.ride.message.stop', {
      game: t(game.name),
      stars: stars === null ? '———' : '★'.repeat(stars).padEnd(3, '☆'),
    }),
  );
  const head = t('pages.ride.message', { number: rideNumber(date), stars, most: MOST_RIDE_STARS });
  return [head, ...lines].join('\n');
}

type AddressOf = (path: string) => string;

/** A name in some scripts takes nine characters a letter in a link, so it may have to be cut. */
function nameThatFits(ride: Ride, name: string, addressOf: AddressOf): string {
  const room = MAX_MESSAGE - `${rideSummary(ride)}\n`.length;
  const letters = charactersOf(name);
  const cut = () => letters.join('').trim();
  while (letters.length && addressOf(rideLink(ride, cut())).length > room) letters.pop();
  return cut();
}

export const rideMessage = (ride: Ride, name: string, addressOf: AddressOf) => ({
  text: rideSummary(ride),
  url: addressOf(rideLink(ride, nameThatFits(ride, name, addressOf))),
});

/**
 * Whether a link is one that this player sent, perhaps with stops still to play. An unnamed link
 * could be anybody's, so it has to match at every stop.
 */
export function isOwnLink(rival: Rival, ride: Ride, name: string, addressOf: AddressOf): boolean {
  const matches = (stars: number | null, index: number) =>
    stars === ride.stops[index]?.stars || (stars === null && name !== '');
  return rival.name === nameThatFits(ride, name, addressOf) && rival.stars.every(matches);
}
