// `npm run stations -- flood`: chooses a board for each spec in `zones`, and writes `stations.json`.
import { hash } from '../../../engine/hash.ts';
import { writeStations } from '../../../engine/write-stations.ts';
import type { Deal } from '../model/rules.ts';
import { movesOver, PLAYERS, type Player } from '../solver/players.ts';
import { generate, type Spec } from './generate.ts';
import { firstSteps } from './zones/first-steps.ts';
import { islands } from './zones/islands.ts';
import { passengers } from './zones/passengers.ts';
import { springs } from './zones/springs.ts';
import { terminus } from './zones/terminus.ts';
import { tunnels } from './zones/tunnels.ts';
import type { Climb, Zone } from './zones/zone.ts';

const ZONES = [firstSteps, islands, springs, tunnels, passengers, terminus];
const CANDIDATES = 100;
const FINALISTS = 8;

/** How far a board is from the difficulty wanted, `share` of the way through its zone. */
function misfit(deal: Deal, zone: Zone, share: number, games: number): number {
  function gap(player: Player, [first, last]: Climb) {
    const overs = movesOver(deal, player, games, hash(deal.board));
    const mean = overs.reduce((total, over) => total + over) / games;
    return Math.abs(mean - (first + (last - first) * share));
  }
  return gap(PLAYERS.careless, zone.careless) + 2 * gap(PLAYERS.careful, zone.careful);
}

/** Rates every candidate on a few games, and then the most fitting on many. */
function choose(zone: Zone, spec: Spec, station: number): Deal {
  const share = zone.stations.indexOf(spec) / (zone.stations.length - 1);
  const byFit = (deals: Deal[], games: number) =>
    deals
      .map((deal) => ({ deal, off: misfit(deal, zone, share, games) }))
      .sort((one, other) => one.off - other.off)
      .map(({ deal }) => deal);

  const seeds = Array.from({ length: CANDIDATES }, (_, index) => hash(`${station}/${index}`));
  const candidates = seeds.flatMap((seed) => generate(spec, seed) ?? []);
  const [chosen] = byFit(byFit(candidates, 16).slice(0, FINALISTS), 300);
  if (!chosen) throw new Error(`No board meets the spec of station ${station}.`);
  console.log(`Station ${station}: chosen from ${candidates.length} boards`);
  return { ...chosen, variant: 'station' };
}

let station = 0;
const deals = ZONES.flatMap((zone) => zone.stations.map((spec) => choose(zone, spec, ++station)));
await writeStations(new URL('stations.json', import.meta.url), deals);
