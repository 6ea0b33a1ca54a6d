// Simulated players, which set the star marks.
import { seeded, shuffled } from '../../../engine/random.ts';
import { upcoming } from './turns.ts';
import type { Deal, Marks } from '../model/deal.ts';
import { isOver, rules, viewOf, type Action, type State } from '../model/rules.ts';
import { chooseTile } from './computer.ts';

/** How many tiles each simulated player can hold in mind. */
export const memories = { small: 3, medium: 5, large: 8 } as const;

/** How long a person takes over a pick. */
const PICK_MS = 1400;

/**
 * Plays a deal as someone who keeps the latest `capacity` tiles that are still on the board, takes
 * any match among them, and otherwise turns a tile at random that is not in mind. A capacity that
 * is a function is asked anew after each turn. `seconds` is how long that would take at the app's pace.
 */
export function simulate(
  deal: Deal,
  capacity: number | (() => number),
  random = seeded(deal.seed, 'simulation'),
): { state: State; actions: Action[]; seconds: number } {
  const room = typeof capacity === 'number' ? () => capacity : capacity;
  let ms = 0;
  const actions: Action[] = [];
  let state = rules.start(deal);
  let inMind = shuffled(deal.glimpse?.tiles ?? [], random).slice(0, room());

  function choose(): Action {
    if (state.look) return { type: 'look' };
    const seen = inMind.map((tile) => ({ tile, face: deal.tiles[tile]! }));
    return { type: 'pick', tile: chooseTile({}, { ...viewOf(state), seen }, random) };
  }

  while (!isOver(state)) {
    const { action, afterMs } = upcoming(state) ?? { action: choose(), afterMs: PICK_MS };
    ms += afterMs;
    const { turns } = state;
    actions.push(action);
    state = rules.step(state, action)!;
    if (state.turns === turns) continue;
    const { up, cleared } = state;
    const kept = inMind.filter((tile) => !cleared[tile] && !up.includes(tile));
    inMind = [...kept, ...up].slice(-room());
  }
  return { state, actions, seconds: ms / 1000 };
}

/**
 * Three stars take what the large memory manages in half of its games, and two what the medium one
 * manages in three of four. Two stars always allow at least two slips more than three.
 */
export function marksFor(dealOf: (seed: number) => Deal, games = 400): Marks {
  function slipsWithin(share: number, capacity: number) {
    const slips = Array.from(
      { length: games },
      (_, seed) => simulate(dealOf(seed), capacity).state.slips[0],
    );
    return slips.sort((a, b) => a - b)[Math.ceil(share * games) - 1]!;
  }
  const three = slipsWithin(0.5, memories.large);
  return [Math.max(three + 2, slipsWithin(0.75, memories.medium)), three];
}
