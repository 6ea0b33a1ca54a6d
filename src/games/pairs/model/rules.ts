import type { Outcome, Rules, Verdict } from '../../../engine/contract/rules.ts';
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import type { Habit, View } from './habit.ts';
import { EXPRESS, type Deal } from './deal.ts';
import { hasBegun, interrupted, nextBeat, nextPeek, NOT_YET, type Look } from './glimpse.ts';
import { rivalIds } from './rivals.ts';

export type Action =
  { type: 'pick' | 'computer'; tile: number } | { type: 'hide' | 'concede' | 'look' | 'peek' };

type BySeat<Value> = readonly [Value, Value];

/** A memory slip: the match had been seen, or a tile was turned again for nothing. */
type Slip = 'known' | 'repeat';

export interface State {
  deal: Deal;
  /** Null once the glimpse is over, or where there is none. */
  look: Look | null;
  /** Whether each place is empty. A hole in the board's shape always is. */
  cleared: readonly boolean[];
  /** The tiles that are face up. If the last one differs, they are a mismatch, about to be hidden. */
  up: readonly number[];
  /** The match that the last action cleared, if it did. */
  found: readonly number[];
  /** The tiles of the glimpse and of earlier turns, once each, the most recently seen last. */
  seen: readonly number[];
  turned: BySeat<readonly number[]>;
  seat: Seat;
  /** The face of each match taken, in order. */
  piles: BySeat<readonly number[]>;
  /** Turns that have ended in a match or a miss, by either side. */
  turns: number;
  /** Matches since the last miss. */
  run: number;
  slips: BySeat<number>;
  /** Whether the mismatch on show is a memory slip. */
  slip: Slip | null;
  conceded: Seat | null;
}

export type Fact = 'turns' | 'pairs' | 'against' | 'conceded';

export const isCleared = (state: State): boolean => !state.cleared.includes(false);

export const isOutOfSlips = ({ deal, slips }: State): boolean =>
  slips[0] > (deal.mostSlips ?? Infinity);

export const isOver = (state: State): boolean =>
  state.conceded !== null || isCleared(state) || isOutOfSlips(state);

export const isMismatch = ({ deal: { tiles }, up }: State): boolean =>
  up.some((tile) => tiles[tile] !== tiles[up[0]!]);

/** The computer's habit while it is the computer's turn, and otherwise null. */
export const computerToPlay = ({ deal, seat }: State): Habit | null =>
  (seat === 1 && deal.match?.habit) || null;

/** Whom the action `concede` is for: the player whose turn it is, but never the computer. */
const seatToConcede = (state: State): Seat => (computerToPlay(state) ? 0 : state.seat);

/** Who would be giving up. A mismatch has ended its turn, so the board hides it before conceding. */
export const conceder = (state: State): Seat => seatToConcede(hide(state) ?? state);

/** Whether a person may pick tiles now. */
export const awaitsPerson = (state: State): boolean =>
  !state.look && !isOver(state) && !computerToPlay(state);

/** The places where a tile has been cleared. */
export const gapsOf = ({ deal, cleared }: State): number[] =>
  [...cleared.keys()].filter((tile) => cleared[tile] && deal.tiles[tile] !== null);

/** The tiles marked with an eye: those that a glimpse will show, or else those that a rival watches. */
export const eyedTiles = ({ deal, look }: State): readonly number[] =>
  (look ? deal.glimpse?.tiles : deal.match?.habit?.places) ?? [];

/** What anybody watching could know. It holds no face that has not been revealed. */
export function viewOf({ deal: { tiles, matchSize }, cleared, up, seen, turned }: State): View {
  const sighting = (tile: number) => ({ tile, face: tiles[tile]! });
  return { matchSize, cleared, turned, seen: seen.map(sighting), up: up.map(sighting) };
}

const withSeat = <Value>(both: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> =>
  seat ? [both[0], value] : [value, both[1]];

const movedToEnd = (tiles: readonly number[], latest: readonly number[]) => [
  ...tiles.filter((tile) => !latest.includes(tile)),
  ...latest,
];

/** Whether a perfect memory would have avoided the miss of turning `wrong` now. */
function slipOf({ deal, cleared, seen, up }: State, wrong: number): Slip | null {
  const first = up[0]!;
  const others = seen.filter(
    (tile) => tile !== first && !cleared[tile] && deal.tiles[tile] === deal.tiles[first],
  );
  if (others.length >= deal.matchSize - 1) return 'known';
  // Where the win counts, turning an old tile so as to give nothing away is good play.
  if (deal.match && deal.variant !== EXPRESS) return null;
  return seen.includes(wrong) || (seen.includes(first) && !others.length) ? 'repeat' : null;
}

function reveal(state: State, tile: number): State | null {
  const { deal, cleared, seat, piles, slips } = state;
  if (cleared[tile] !== false || state.up.includes(tile) || isMismatch(state)) return null;
  const up = [...state.up, tile];
  const face = deal.tiles[up[0]!]!;
  const missed = deal.tiles[tile] !== face;
  if (!missed && up.length < deal.matchSize) return { ...state, up, found: [] };

  const ended = {
    ...state,
    seen: movedToEnd(state.seen, up),
    turned: withSeat(state.turned, seat, movedToEnd(state.turned[seat], up)),
    turns: state.turns + 1,
  };
  if (missed) {
    const slip = slipOf(state, tile);
    return {
      ...ended,
      up,
      run: 0,
      slip,
      slips: withSeat(slips, seat, slips[seat] + (slip ? 1 : 0)),
    };
  }
  return {
    ...ended,
    cleared: cleared.map((gone, place) => gone || up.includes(place)),
    up: [],
    found: up,
    run: state.run + 1,
    piles: withSeat(piles, seat, [...piles[seat], face]),
  };
}

function hide(state: State): State | null {
  if (!isMismatch(state)) return null;
  return { ...state, up: [], slip: null, seat: state.deal.match ? otherSeat(state.seat) : 0 };
}

function pick(state: State, tile: number): State | null {
  if (!awaitsPerson(state) || state.cleared[tile] !== false) return null;
  const hidden = hide(state);
  if (!hidden) return reveal(state, tile);
  // In a match the next pick is the other side's, and an impatient tap must not spend it.
  return state.deal.match ? hidden : reveal(hidden, tile);
}

function advanceGlimpse(state: State, next: typeof nextBeat): State | null {
  const { glimpse } = state.deal;
  if (!glimpse || !state.look) return null;
  const look = next(glimpse, state.look);
  if (look === 'over') return { ...state, look: null, seen: glimpse.tiles };
  return look && { ...state, look };
}

function verdictOf(state: State): Verdict {
  const { deal, piles, conceded } = state;
  if (conceded !== null) return conceded ? 'won' : 'lost';
  if (deal.variant === EXPRESS) return isOutOfSlips(state) ? 'lost' : 'won';
  const lead = piles[0].length - piles[1].length;
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied';
}

function outcome(state: State): Outcome | null {
  if (!isOver(state)) return null;
  const { deal, turns, piles, slips, conceded } = state;
  const { match, marks } = deal;
  const [pairs, against] = [piles[0].length, piles[1].length];
  const rival = rivalIds.findIndex((id) => id === match?.opponent) + 1;
  return {
    verdict: verdictOf(state),
    facts: {
      turns,
      pairs,
      against,
      conceded: Number(conceded !== null),
      ...(marks && { slips: slips[0] }),
      ...(rival && { rival }),
    },
    assisted: false,
    // Outside Express the first star is for the win, whatever the slips, so it has no mark.
    ...(marks && { marks: [deal.mostSlips ?? 0, ...marks] }),
    ...(match?.players && { players: match.players }),
  };
}

export const rules = {
  start: (deal): State => ({
    deal,
    look: deal.glimpse && NOT_YET,
    cleared: deal.tiles.map((face) => face === null),
    up: [],
    found: [],
    seen: [],
    turned: [[], []],
    seat: deal.match?.starter ?? 0,
    piles: [[], []],
    turns: 0,
    run: 0,
    slips: [0, 0],
    slip: null,
    conceded: null,
  }),

  step(state, action): State | null {
    if (isOver(state)) return null;
    switch (action.type) {
      case 'pick':
        return pick(state, action.tile);
      case 'computer':
        return computerToPlay(state) && !state.look ? reveal(state, action.tile) : null;
      case 'hide':
        return hide(state);
      case 'look':
        return advanceGlimpse(state, nextBeat);
      case 'peek':
        return advanceGlimpse(state, nextPeek);
      case 'concede':
        return { ...state, look: null, conceded: seatToConcede(state) };
    }
  },

  outcome,
  hasMoved: ({ look, seen, up }) => (look ? hasBegun(look) : seen.length + up.length > 0),
  // A mismatch is hidden. A lone tile stays up, since hiding it would give the player a free look.
  interrupt: (state) => advanceGlimpse(state, interrupted) ?? hide(state) ?? state,
} satisfies Rules<Deal, State, Action>;
