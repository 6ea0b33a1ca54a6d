// A game's full-size deal of a date.
import { isDate } from '../../../engine/calendar.ts';
import { dailySeed } from '../../../engine/daily.ts';
import type { Origin } from '../../../engine/origin.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { phrase } from '../../../messages/phrase.ts';
import { formatDate } from '../../parts/format.ts';
import { now, today } from '../../state/now.ts';
import type { OriginKind } from './kind.ts';
import { sameDealAgain } from './onward.ts';

type Daily = Extract<Origin, { kind: 'daily' }>;

export const dailyOf = (date: string): Daily => ({ kind: 'daily', date, ...now() });

export const isDaily = (origin: Origin): origin is Daily => origin.kind === 'daily';

export const dailyPath = (game: string, date: string): string => `${game}/daily/${date}`;

export const daily: OriginKind<Daily> = {
  routes: [{ path: ':game/daily/:date?', loads: ['dealer'] }],
  read({ params: { date = today() } }) {
    if (!isDate(date)) throw new Refusal('daily.badDate');
    return dailyOf(date);
  },
  place: (game, { date }) => dailyPath(game, date),
  primes: true,
  ranks: true,
  ticket: true,
  linkVersion: () => 1,
  secondTry: 'assisted',
  retry: 'same',
  checkOpen({ date }) {
    if (date > today()) throw new Refusal('daily.notOut');
  },
  deal: async ({ date }, { entry, game }) => ({
    deal: await game.dealer.daily(dailySeed(entry.id, date)),
  }),
  onward: (result, { entry }) => sameDealAgain(result, entry),
  label: ({ origin }) => phrase('round.daily', { date: formatDate(origin.date) }),
  banner: ({ origin, repeat = false }) =>
    phrase('play.banner.daily', { date: formatDate(origin.date), repeat }),
};
