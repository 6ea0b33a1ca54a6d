// A ride's link, `ride/<date>?from=<name>&id=<rider>&stars=32x13&week=9xcfxx9&n=<number>`, and the
// message that carries it.
import { addDays } from '../../../engine/calendar.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { FIRST_RIDE, rideNumber } from '../../../engine/ride.ts';
import type { Sender } from '../../../engine/rider.ts';
import { t } from '../../../messages/t.ts';
import type { Rival, Week } from '../../../storage/records.ts';
import { mostStarsOf, ridePath, type Ride } from '../../round/ride.ts';
import { readSender } from '../../sharing/read.ts';
import { nameThatFits, queryOf } from '../../sharing/write.ts';
import { daysUntil } from '../friends/week.ts';

const NOT_PLAYED = 'x';
/** Short enough for any chat. */
const MAX_MESSAGE = 279;

export const totalOf = ({ stars }: Rival): number =>
  stars.reduce<number>((sum, count) => sum + (count ?? 0), 0);

type From = Sender & { week?: Week };

function rideLink({ date, stops }: Ride, { name, rider, week }: From): string {
  const starsOn = (day: string) => week?.stars[day]?.toString(16) ?? NOT_PLAYED;
  const query = queryOf({
    ...(name && { from: name }),
    ...(rider && { id: rider }),
    stars: stops.map(({ stars }) => stars ?? NOT_PLAYED).join(''),
    ...(week && { week: daysUntil(week.until).map(starsOn).join('') }),
    ...(week && week.until !== date && { to: `${rideNumber(week.until)}` }),
    // It marks where the link ends, for finding it in a pasted message.
    n: `${rideNumber(date)}`,
  });
  return `${ridePath(date)}?${query}`;
}

const broken = (part: string) => new Refusal('ride.badLink', { part });

/** Null when the link has no result. Throws a `Refusal` for one that is broken. */
export function readRival(query: string): Rival | null {
  const params = new URLSearchParams(query);
  if (!params.has('stars') && !params.has('from')) return null;
  const { name, rider } = readSender(params, broken);
  const stars = params.get('stars') ?? '';
  if (!/^[0-3x]{5}$/.test(stars)) throw broken('stars');
  const marks = [...stars].map((mark) => (mark === NOT_PLAYED ? null : Number(mark)));
  return { name, ...(rider && { rider }), stars: marks };
}

export const hasRidden = ({ stars }: Rival): boolean => stars.some((count) => count !== null);

/**
 * The sender's last seven days. An earlier release's link tells only of its own ride. Throws a
 * `Refusal` for a week that is broken, ends after `latest`, or disagrees with the ride.
 */
export function readWeek(query: string, date: string, rival: Rival, latest: string): Week {
  const params = new URLSearchParams(query);
  const [marks, to] = [params.get('week'), params.get('to')];
  const ofRide = hasRidden(rival) ? totalOf(rival) : undefined;
  if (marks === null) return { until: date, stars: ofRide === undefined ? {} : { [date]: ofRide } };
  if (!/^[\da-fx]{7}$/.test(marks) || !/^\d{1,5}$/.test(to ?? '1')) throw broken('week');

  const until = to ? addDays(FIRST_RIDE, Number(to) - 1) : date;
  const dates = daysUntil(until);
  const stars = Object.fromEntries(
    dates.flatMap((day, at) => (marks[at] === NOT_PLAYED ? [] : [[day, parseInt(marks[at]!, 16)]])),
  );
  if (until > latest || (dates.includes(date) && stars[date] !== ofRide)) throw broken('week');
  return { until, stars };
}

/** The stars alone, which spoil no puzzle. */
function rideSummary({ date, stops, stars }: Ride): string {
  const lines = stops.map(({ game, stars }) =>
    t('ride.message.stop', {
      game: t(game.name),
      stars: stars === null ? '———' : '★'.repeat(stars).padEnd(3, '☆'),
    }),
  );
  const head = t('ride.message', { number: rideNumber(date), stars, most: mostStarsOf({ stops }) });
  return [head, ...lines].join('\n');
}

type AddressOf = (path: string) => string;

/** The link that goes with a message, and the name in it, which may be cut for both to fit. */
export function rideAddress(ride: Ride, from: From, text: string, addressOf: AddressOf) {
  const urlFor = (name: string) => addressOf(rideLink(ride, { ...from, name }));
  const name = nameThatFits(from.name, (cut) => `${text}\n${urlFor(cut)}`.length <= MAX_MESSAGE);
  return { name, url: urlFor(name) };
}

export function rideMessage(ride: Ride, from: From, addressOf: AddressOf) {
  const text = rideSummary(ride);
  return { text, ...rideAddress(ride, from, text, addressOf) };
}

/**
 * Whether a link with no rider id is one that this player sent from an earlier release, perhaps with
 * stops still to play. An unnamed one could be anybody's, and is taken for a friend's.
 */
export function isOwnOldLink(
  rival: Rival,
  ride: Ride,
  name: string,
  addressOf: AddressOf,
): boolean {
  const matches = (stars: number | null, at: number) =>
    stars === null || stars === ride.stops[at]?.stars;
  const sentAs = rideMessage(ride, { name }, addressOf).name;
  return rival.name !== '' && rival.name === sentAs && rival.stars.every(matches);
}
