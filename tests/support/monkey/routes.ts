// The ways into a game that the monkey is set down on.
import { findGame } from '../../../src/app/catalogue.ts';
import type { Random } from '../../../src/engine/random.ts';
import { stationCount } from '../../../src/ui/game-module.ts';
import { oneOf } from '../bots.ts';
import type { Player } from '../player.ts';

export const stationOf = ({ id }: Player, random: Random) =>
  `${id}/line/${random(1, stationCount(findGame(id).line))}`;

/** A stop of the first week's rides, which has every weekday's twists. */
const stopOf = ({ id }: Player, random: Random) => `ride/2026-12-0${random(1, 7)}/${id}`;

export function routeInto(player: Player, random: Random): string {
  const { id, link, largest } = player;
  const station = stationOf(player, random);
  const deals = [link, largest].map((text) => `${id}/deal/1/${text}`);
  const others = [id, id, `${id}/line`, `${id}/daily`, stopOf(player, random)];
  return oneOf(random, [station, station, station, ...deals, ...others]);
}
