// Simulated players. They rate stations and Express puzzles, and check the marks for stars.
import type { Stars } from '../../../engine/contract/mode.ts';
import { seeded } from '../../../engine/random.ts';
import { COLOURS } from '../model/board.ts';
import type { Deal } from '../model/rules.ts';
import { starsIn } from '../model/stars.ts';
import { isEmpty, noRegions, ofColour, unite } from './sets.ts';
import {
  distanceLeft,
  movesFrom,
  noTerritory,
  startOf,
  sum,
  take,
  viewOf,
  type Territory,
  type View,
} from './view.ts';

export interface Player {
  /** How many moves it looks ahead for a way to the far cells. With 0 it only counts its gain. */
  foresight: number;
  /** By up to how many percent it misjudges a move. */
  error: number;
}

export const PLAYERS = {
  careless: { foresight: 0, error: 40 },
  careful: { foresight: 2, error: 6 },
  expert: { foresight: 4, error: 2 },
} satisfies Record<string, Player>;

/** To a careless player, a passenger looks as good as this many cells. */
const PASSENGER_WORTH = 5;

/** Working space for `outlook`: one territory for each move that it looks ahead. */
const imagined: Territory[] = [];
const imaginedGain = noRegions();

/** The least distance left after this many more moves. A win with moves to spare is below zero. */
function outlook(view: View, territory: Territory, moves: number): number {
  if (moves === 0) return distanceLeft(view, territory);
  const { graph, goals } = view;
  const nothingBeside = sum(graph, territory.frontier, goals) === 0;
  if (nothingBeside && distanceLeft(view, territory) === 0) return -moves;

  const next = (imagined[moves] ??= noTerritory());
  let least = Infinity;
  for (const colour of COLOURS) {
    ofColour(graph, territory.frontier, colour, imaginedGain);
    if (isEmpty(imaginedGain)) continue;
    least = Math.min(least, outlook(view, take(graph, territory, imaginedGain, next), moves - 1));
  }
  return least;
}

/** The territories that a player would consider moving to, each with a cost. The lowest looks best. */
function weigh(view: View, territory: Territory, { foresight }: Player) {
  const { graph, cells, goals } = view;
  const moves = movesFrom(graph, territory);
  const wipes = moves.filter(({ colour, taken }) => {
    const held = noRegions();
    unite(territory.flooded, taken, held);
    const rest = held.map((bits) => ~bits);
    ofColour(graph, rest, colour, rest);
    return isEmpty(rest);
  });
  const knowsToWipe = foresight > 0 && graph.optional === 0 && wipes.length > 0;
  const considered = knowsToWipe ? wipes : moves;
  return considered.map(({ taken }) => {
    const next = take(graph, territory, taken);
    const gain = sum(graph, taken, cells) + PASSENGER_WORTH * sum(graph, taken, goals);
    const thinks = foresight > 0 && considered.length > 1;
    return { next, cost: thinks ? outlook(view, next, foresight - 1) : -gain };
  });
}

/** How many moves over the optimum a player takes in each game. It plays on past par. */
export function movesOver(deal: Deal, player: Player, games: number, seed: number): number[] {
  const view = viewOf(deal);
  const random = seeded(seed);
  const start = startOf(view);
  // Games on one board pass through many of the same positions.
  const weighed = new Map<string, ReturnType<typeof weigh>>();

  function move(territory: Territory): Territory {
    const key = territory.flooded.join();
    if (!weighed.has(key)) weighed.set(key, weigh(view, territory, player));
    const choices = weighed.get(key)!;
    const seen = choices.map(
      ({ cost }) => cost * (10_000 + random(-100 * player.error, 100 * player.error)),
    );
    return choices[seen.indexOf(Math.min(...seen))]!.next;
  }

  return Array.from({ length: games }, () => {
    let moves = 0;
    for (let at = start; distanceLeft(view, at) > 0; moves++) at = move(at);
    return moves - deal.solution.length;
  });
}

/** The stars that a player earns in each game. */
export const starsEarned = (deal: Deal, player: Player, games: number, seed: number): Stars[] =>
  movesOver(deal, player, games, seed).map((over) => starsIn(deal, deal.solution.length + over));
