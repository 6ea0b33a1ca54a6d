// Picks fair boards. On a random one the first move, and the luck of the corners, decide too much.
import { seeded, type Random } from '../../../../engine/random.ts';
import { MAX_SEED } from '../../../../engine/schema.ts';
import { boardOf, type Recipe } from '../../model/duel/boards.ts';
import { computers, trialGame, type Player } from './computer.ts';
import { Position } from './position.ts';
import { lookAhead } from './search.ts';

/** Equal players who err must each win some games. Ties do not count: a bottleneck can force them. */
const TRIAL = { games: 10, starterWins: 3, otherWins: 2 };

/** Equal players who look this many turns ahead play a game each, and the starter may take two points. */
const SEARCHERS = { depths: [3, 4, 5], mostPoints: 2 };

/**
 * The least and the most lead that a search may see for the starter, two and six turns ahead. It leaves
 * out what the next move is worth, so an even board shows the starter behind.
 */
const LEADS = { 2: [-8, 4], 6: [-8, 1] } as const;

function bothWin(position: Position, player: Player, random: Random): boolean {
  let starterMayFail = TRIAL.games - TRIAL.starterWins;
  let otherMayFail = TRIAL.games - TRIAL.otherWins;
  for (let game = 0; game < TRIAL.games; game++) {
    const points = trialGame(position, [player, player], random);
    if (points < 1 && --starterMayFail < 0) return false;
    if (points > 0 && --otherMayFail < 0) return false;
  }
  return true;
}

function searchersPoints(position: Position, random: Random): number {
  return SEARCHERS.depths.reduce((points, depth) => {
    const searcher: Player = (now) => lookAhead(now, depth)[0]!.colour;
    return points + trialGame(position, [searcher, searcher], random);
  }, 0);
}

/** The cheapest tests come first. */
function isFair(recipe: Recipe, random: Random): boolean {
  const position = new Position({ board: boardOf(recipe), seat: 0, idle: 0 });
  function looksEven(depth: keyof typeof LEADS) {
    const [least, most] = LEADS[depth];
    const { value } = lookAhead(position, depth)[0]!;
    return value >= least && value <= most;
  }
  return (
    looksEven(2) &&
    bothWin(position, computers.easy, random) &&
    bothWin(position, computers.normal, random) &&
    looksEven(6) &&
    searchersPoints(position, random) <= SEARCHERS.mostPoints
  );
}

/** The first fair board that a seed leads to. */
export function fairRecipe({ side, islands, seed }: Recipe): Recipe {
  const random = seeded(seed, 'fair');
  for (;;) {
    const recipe = { side, islands, seed: random(0, MAX_SEED) };
    if (isFair(recipe, random)) return recipe;
  }
}
