// The ways into a game that the monkey is set down on.
import { findGame } from '../../../src/app/shell/catalogue.ts';
import { stationCount } from '../../../src/engine/contract/entry.ts';
import type { Random } from '../../../src/engine/random.ts';
import { oneOf } from '../bots.ts';
import type { Player } from '../player.ts';

export const stationOf = ({ id }: Player, random: Random) =>
  `${id}/line/${random(1, stationCount(findGame(id).line))}`;

/** A stop of the first week's rides, which has every weekday's twists. */
const stopOf = ({ id }: Player, random: Random) => `ride/2026-12-0${random(1, 7)}/${id}`;

/** A friend's first move in a duel, and the screens that are no one game's. */
const DUEL = 'flood/duel/1/8if44fybw-k0uhmott-0-1-0?from=Ada&n=1';
const ELSEWHERE = ['friends', 'express', 'ride/first', 'progress/postcards'];

export function routeInto(player: Player, random: Random): string {
  const { id, link, largest } = player;
  const station = stationOf(player, random);
  const deals = [link, largest].map((text) => `${id}/deal/1/${text}`);
  const others = [id, id, `${id}/line`, `${id}/daily`, stopOf(player, random)];
  others.push(`${id}/express`, `${id}/express`, `ride/first/${id}`, oneOf(random, ELSEWHERE));
  if (id === 'flood') others.push(DUEL);
  return oneOf(random, [station, station, station, ...deals, ...others]);
}
