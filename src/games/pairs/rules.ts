import type { Outcome, Rules } from '../../engine/rules.ts';
import type { Strength, Table } from './computer.ts';

export const sides = [4, 6, 8, 10] as const;

/** Player 1 or Player 2. The computer always takes the second seat. */
export type Seat = 0 | 1;

export interface Match {
  opponent: 'two' | Strength;
  players: [string, string];
  starter: Seat;
}

export interface Deal {
  seed: number;
  /** Each tile's face, row by row. */
  tiles: number[];
  /** Null in Solo. */
  match: Match | null;
}

export type Action =
  | { type: 'pick'; tile: number }
  | { type: 'computer'; tile: number }
  | { type: 'hide' }
  | { type: 'concede' };

export interface State {
  deal: Deal;
  cleared: readonly boolean[];
  /** The tiles that are face up. Two of them are a mismatch, waiting to be hidden. */
  up: readonly number[];
  /** The pair that the last action cleared, if it did. */
  found: readonly number[];
  /** The tiles of earlier turns, once each, the most recently seen last. */
  seen: readonly number[];
  seat: Seat;
  scores: readonly [number, number];
  /** Turns on which both tiles have been picked, by either side. */
  turns: number;
  slips: number;
  conceded: Seat | null;
}

export type Fact = 'turns' | 'pairs' | 'against' | 'conceded';

export const sideOf = (deal: Deal): number => Math.sqrt(deal.tiles.length);

export const otherSeat = (seat: Seat): Seat => (seat ? 0 : 1);

export const pairsLeft = ({ deal, scores }: State): number =>
  deal.tiles.length / 2 - scores[0] - scores[1];

export const isOver = (state: State): boolean => state.conceded !== null || !pairsLeft(state);

export const isMismatch = (state: State): boolean => state.up.length === 2;

/** The computer's strength while it is the computer's turn, and otherwise null. */
export const computerToPlay = ({ deal: { match }, seat }: State): Strength | null =>
  match && match.opponent !== 'two' && seat === 1 ? match.opponent : null;

/** Who would be giving up: the player whose turn it is, but never the computer. */
export const conceder = (state: State): Seat => (computerToPlay(state) ? 0 : state.seat);

/** Whether a tile is inert to a person. */
export const isInactive = (state: State, tile: number): boolean =>
  state.cleared[tile] !== false || isOver(state) || computerToPlay(state) !== null;

/** What anybody watching could know. It holds no face that has not been revealed. */
export function tableOf({ deal, cleared, up: [first], seen }: State): Table {
  const sighting = (tile: number) => ({ tile, face: deal.tiles[tile]! });
  return { cleared, seen: seen.map(sighting), first: first === undefined ? null : sighting(first) };
}

/**
 * Whether a perfect memory would have avoided this mismatch: it turned an old tile again, or passed
 * over a match for its first tile that had been seen.
 */
const isSlip = ({ deal: { tiles }, cleared, seen }: State, first: number, second: number) =>
  seen.some((tile) => tile === second || (!cleared[tile] && tiles[tile] === tiles[first]));

function reveal(state: State, second: number): State | null {
  const { deal, cleared, up, seat, scores } = state;
  if (cleared[second] !== false || up.includes(second) || isMismatch(state)) return null;
  const [first] = up;
  if (first === undefined) return { ...state, up: [second], found: [] };

  const both = [first, second];
  const seen = [...state.seen.filter((tile) => !both.includes(tile)), ...both];
  const played = { ...state, seen, turns: state.turns + 1 };
  if (deal.tiles[first] !== deal.tiles[second]) {
    return { ...played, up: both, slips: state.slips + Number(isSlip(state, first, second)) };
  }
  return {
    ...played,
    cleared: cleared.map((gone, tile) => gone || both.includes(tile)),
    up: [],
    found: both,
    scores: seat ? [scores[0], scores[1] + 1] : [scores[0] + 1, scores[1]],
  };
}

function hide(state: State): State | null {
  if (!isMismatch(state)) return null;
  return { ...state, up: [], seat: state.deal.match ? otherSeat(state.seat) : 0 };
}

function pick(state: State, tile: number): State | null {
  if (isInactive(state, tile)) return null;
  const hidden = hide(state);
  if (!hidden) return reveal(state, tile);
  // In a match the next pick is the other side's, and an impatient tap must not spend it.
  return state.deal.match ? hidden : reveal(hidden, tile);
}

function outcome(state: State): Outcome<Fact> | null {
  if (!isOver(state)) return null;
  const { deal, turns, conceded } = state;
  const [pairs, against] = state.scores;
  const lead = conceded === null ? pairs - against : conceded ? 1 : -1;
  return {
    verdict: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied',
    facts: { turns, pairs, against, conceded: Number(conceded !== null) },
    assisted: false,
    ...(deal.match && { players: deal.match.players }),
  };
}

export const rules = {
  start: (deal): State => ({
    deal,
    cleared: deal.tiles.map(() => false),
    up: [],
    found: [],
    seen: [],
    seat: deal.match?.starter ?? 0,
    scores: [0, 0],
    turns: 0,
    slips: 0,
    conceded: null,
  }),

  step(state, action): State | null {
    if (isOver(state)) return null;
    switch (action.type) {
      case 'pick':
        return pick(state, action.tile);
      case 'computer':
        return computerToPlay(state) ? reveal(state, action.tile) : null;
      case 'hide':
        return hide(state);
      case 'concede':
        return { ...state, conceded: conceder(state) };
    }
  },

  outcome,
  hasMoved: (state) => state.turns > 0 || state.up.length > 0,
  // A lone tile stays up, since hiding it would give its pick back. A mismatch has had its look.
  interrupt: (state) => hide(state) ?? state,
} satisfies Rules<Deal, State, Action>;
