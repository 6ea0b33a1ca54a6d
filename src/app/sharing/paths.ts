import type { Game } from '../../engine/contract/game.ts';
import { stationOf, type Placed } from '../../engine/origin.ts';
import { linkTextOf } from '../round/ending.ts';
import { kindOf, placeOf } from '../round/origins/index.ts';
import { linkPath } from '../round/origins/link.ts';
import { stationPath } from '../round/origins/station.ts';

/** The path at which a friend gets the same deal, or null where no link can hold it. */
export function dealPath(game: Game, round: Placed & { deal?: unknown }): string | null {
  const { origin, deal } = round;
  const station = stationOf(origin);
  if (station) return stationPath(round.game, station);
  const version = kindOf(origin).linkVersion?.(origin);
  if (!version) return placeOf(round);
  const text = linkTextOf(game, { origin, deal });
  return text === null ? null : linkPath(round.game, text, version);
}
