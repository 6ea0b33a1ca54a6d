// One fixed puzzle of a game's line.
import { stationCount } from '../../../engine/contract/entry.ts';
import { starsOf } from '../../../engine/contract/mode.ts';
import type { Origin } from '../../../engine/origin.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { phrase } from '../../../messages/phrase.ts';
import { newSeed } from '../seed.ts';
import { expressPath } from './express.ts';
import type { Onward, OriginKind, Surroundings } from './kind.ts';
import { retry } from './onward.ts';

export const stationPath = (game: string, number: number): string => `${game}/line/${number}`;

export const dealStation = async ({ number }: { number: number }, { entry }: Surroundings) => ({
  deal: await (await entry.line.load()).default.deal(number, newSeed()),
});

export const station: OriginKind<Extract<Origin, { kind: 'station' }>> = {
  routes: [{ path: ':game/line/:number', loads: ['stations'] }],
  read({ params }, entry) {
    const last = stationCount(entry.line);
    const number = /^\d+$/.test(params.number!) ? Number(params.number) : 0;
    if (number < 1 || number > last) throw new Refusal('station.missing', { last });
    return { kind: 'station', number };
  },
  checkExists: ({ number }, entry) =>
    station.read({ params: { number: `${number}` }, query: '' }, entry),
  takesChallenge: true,
  place: (game, { number }) => stationPath(game, number),
  secondTry: 'free',
  retry: 'origin',
  deal: dealStation,
  onward(result, { entry }) {
    const { number } = result.origin;
    const map: Onward = { label: 'ticket.map', path: `${entry.id}/line` };
    const stars = starsOf(entry, result);
    if (!stars) return [retry, map];
    const forMore = stars < 3 ? [retry] : [];
    if (number >= stationCount(entry.line)) {
      return [{ label: 'express.name', path: expressPath(entry.id) }, ...forMore, map];
    }
    return [
      { label: 'ticket.nextStation', path: stationPath(entry.id, number + 1) },
      ...forMore,
      map,
    ];
  },
  label: ({ origin: { number } }) => phrase('round.station', { number }),
  titled: true,
  heading: 'history.stations',
};
