/** Simulated players, who rate boards for the stations' writer and for the benchmark. */
import { seeded } from '../../../engine/random.ts';
import { COLOURS, goalsOf, landOf } from '../board.ts';
import type { Deal } from '../rules.ts';
import { graphOf, type Graph } from '../search/graph.ts';
import { flood, isEmpty, noRegions, ofColour, unite, type Regions } from '../search/sets.ts';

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

/** The flooded regions, and those that touch them. */
interface Position {
  flooded: Regions;
  frontier: Regions;
}

/** A board's graph, with each region's number of cells, and of cells that must be flooded. */
interface View {
  graph: Graph;
  cells: number[];
  goals: number[];
}

/** To a careless player, a passenger looks as good as this many cells. */
const PASSENGER_WORTH = 5;

function viewOf(deal: Deal): View {
  const graph = graphOf(deal.board, deal)!;
  const countByRegion = (cells: number[]) => {
    const counts = Array<number>(graph.words * 32).fill(0);
    for (const cell of cells) counts[graph.regionAt[cell]!]!++;
    return counts;
  };
  const [cells, goals] = [landOf(deal.board), goalsOf(deal.board, deal)];
  return { graph, cells: countByRegion(cells), goals: countByRegion(goals) };
}

function sum({ words }: Graph, set: Regions, values: number[]): number {
  let total = 0;
  for (let word = 0; word < words; word++) {
    for (let bits = set[word]!; bits !== 0; bits &= bits - 1) {
      total += values[word * 32 + 31 - Math.clz32(bits & -bits)]!;
    }
  }
  return total;
}

function take(graph: Graph, from: Position, taken: Regions): Position {
  const flooded = noRegions();
  const frontier = noRegions();
  unite(from.flooded, taken, flooded);
  flood(graph, flooded, taken, 0, frontier);
  for (let word = 0; word < graph.words; word++) {
    frontier[word]! |= from.frontier[word]! & ~taken[word]!;
  }
  return { flooded, frontier };
}

/** The colours that take something, with what they take. */
function movesFrom(graph: Graph, { frontier }: Position) {
  return COLOURS.map((colour) => {
    const taken = noRegions();
    ofColour(graph, frontier, colour, taken);
    return { colour, taken };
  }).filter(({ taken }) => !isEmpty(taken));
}

const reached = noRegions();
const ring = noRegions();

/** The total distance, in moves, to the cells that must still be flooded. */
function distanceLeft({ graph, goals }: View, { flooded, frontier }: Position): number {
  let total = 0;
  reached.set(flooded);
  ring.set(frontier);
  for (let moves = 1; !isEmpty(ring); moves++) {
    total += moves * sum(graph, ring, goals);
    unite(reached, ring, reached);
    flood(graph, reached, ring, 0, ring);
  }
  return total;
}

/** The least distance left after this many more moves. A win with moves to spare is below zero. */
function outlook(view: View, position: Position, moves: number): number {
  const left = distanceLeft(view, position);
  if (left === 0) return -moves;
  if (moves === 0) return left;
  const { graph } = view;
  const after = movesFrom(graph, position).map(({ taken }) => take(graph, position, taken));
  return Math.min(...after.map((next) => outlook(view, next, moves - 1)));
}

/** The positions that a player would consider moving to, each with a cost. The lowest looks best. */
function weigh(view: View, position: Position, { foresight }: Player) {
  const { graph, cells, goals } = view;
  const moves = movesFrom(graph, position);
  const wipes = moves.filter(({ colour, taken }) => {
    const held = noRegions();
    unite(position.flooded, taken, held);
    const rest = held.map((bits) => ~bits);
    ofColour(graph, rest, colour, rest);
    return isEmpty(rest);
  });
  const knowsToWipe = foresight > 0 && graph.optional === 0 && wipes.length > 0;
  return (knowsToWipe ? wipes : moves).map(({ taken }) => {
    const next = take(graph, position, taken);
    const gain = sum(graph, taken, cells) + PASSENGER_WORTH * sum(graph, taken, goals);
    return { next, cost: foresight > 0 ? outlook(view, next, foresight - 1) : -gain };
  });
}

/** How many moves over the optimum a player takes in each game. It plays on past par. */
export function movesOver(deal: Deal, player: Player, games: number, seed: number): number[] {
  const view = viewOf(deal);
  const random = seeded(seed);
  const nothing = { flooded: noRegions(), frontier: noRegions() };
  const start = take(view.graph, nothing, view.graph.own);
  const goalCount = goalsOf(deal.board, deal).length;
  // Games on one board pass through many of the same positions.
  const weighed = new Map<string, ReturnType<typeof weigh>>();

  function move(position: Position): Position {
    const key = position.flooded.join();
    if (!weighed.has(key)) weighed.set(key, weigh(view, position, player));
    const choices = weighed.get(key)!;
    const seen = choices.map(
      ({ cost }) => cost * (10_000 + random(-100 * player.error, 100 * player.error)),
    );
    return choices[seen.indexOf(Math.min(...seen))]!.next;
  }

  return Array.from({ length: games }, () => {
    let moves = 0;
    for (let at = start; sum(view.graph, at.flooded, view.goals) < goalCount; moves++) {
      at = move(at);
    }
    return moves - deal.solution.length;
  });
}
