// What simulated players earn in free play and on the line. The seeds differ from those that chose
// the stations.
import { flood } from '../../src/games/flood/index.ts';
import { SIZES } from '../../src/games/flood/model/rules.ts';
import { deal } from '../../src/games/flood/solver/dealer.ts';
import { movesOver, PLAYERS, starsEarned } from '../../src/games/flood/solver/players.ts';
import { zones } from '../support/flood-stations.ts';
import { t } from '../support/messages.ts';
import { mean, printTable } from './report.ts';

const DEALS = 100;
const GAMES_A_DEAL = 5;
const GAMES_A_STATION = 300;

/** The percentage of games that earn no star, one, two and three. */
function starShares(deals, player, games) {
  const stars = deals.flatMap((dealt, seed) => starsEarned(dealt, player, games, seed));
  const share = (count) => Math.round(100 * mean(stars.map((earned) => Number(earned === count))));
  return [0, 1, 2, 3].map(share).join(' / ');
}

export function rateSizes() {
  const rows = SIZES.map(({ side }) => {
    const deals = Array.from({ length: DEALS }, (_, seed) => deal(side, seed));
    const shares = Object.entries(PLAYERS).map(([name, player]) => [
      name,
      starShares(deals, player, GAMES_A_DEAL),
    ]);
    return { Size: `${side}×${side}`, ...Object.fromEntries(shares) };
  });
  printTable('Free play: % of games with 0 / 1 / 2 / 3 stars', rows);
}

export function rateZones() {
  const byPlayer = (rate) =>
    zones.map((deals, zone) => ({
      Zone: t(flood.line.zones[zone].name),
      careless: rate(deals, PLAYERS.careless),
      careful: rate(deals, PLAYERS.careful),
    }));

  printTable(
    'The line: % of games with 0 / 1 / 2 / 3 stars',
    byPlayer((deals, player) => starShares(deals, player, GAMES_A_STATION)),
  );
  printTable(
    'The line: mean moves over the optimum, station by station',
    byPlayer((deals, player) =>
      deals.map((dealt) => mean(movesOver(dealt, player, GAMES_A_STATION, 1)).toFixed(1)).join(' '),
    ),
  );
}
