import type { Outcome, Rules } from '../../../engine/contract/rules.ts';
import { hash } from '../../../engine/hash.ts';
import { seeded } from '../../../engine/random.ts';
import type { Found } from '../solver/latest.ts';
import { fifthsOf, rearranged, usefullyRearranged } from './boosters.ts';
import {
  clear,
  digitsOf,
  gemCount,
  isSameMove,
  kindAt,
  withoutClearedRows,
  type Move,
  type Pair,
  type Solution,
} from './cells.ts';
import type { Deal } from './deal.ts';
import {
  after,
  deadEnd,
  isBounded,
  isLegal,
  isSolved,
  legalPairs,
  puzzleOf,
  wins,
  type Puzzle,
} from './puzzle.ts';
import { answerOf } from './question.ts';
import {
  feesOf,
  isAvailable,
  lastWinnable,
  POINTS,
  rewindIndex,
  SHUFFLE_FEE,
  type Action,
  type Change,
  type Position,
  type State,
} from './state.ts';

/** Bounds the memory and the work of a move, however long the game. */
export const MAX_PAST = 400;

export const rules: Rules<Deal, State, Action> = {
  start: (deal) => ({
    deal,
    position: {
      ...puzzleOf(deal),
      cells: withoutClearedRows(deal.cells),
      moves: 0,
      earned: 0,
      solution: deal.line ?? null,
      streak: 0,
      hinted: false,
    },
    past: [],
    score: 0,
    generates: 0,
    shuffles: 0,
    undos: 0,
    hints: 0,
    tries: 1,
    goingBack: false,
    lastMove: null,
    assisted: false,
    moved: false,
    selected: null,
    hint: null,
    undo: null,
    change: { type: 'start' },
  }),

  step(state, action) {
    if (outcome(state)) return null;
    if (action.type === 'pick') return pick(state, action.slot);
    const isBlind = action.type === 'shuffle' && action.blind;
    if (isBlind ? state.score < SHUFFLE_FEE : !isAvailable(state, action.type)) return null;
    if (action.type === 'resign') {
      return { ...state, selected: null, hint: null, change: { type: 'resign' } };
    }

    const paid = {
      ...state,
      score: Math.max(0, state.score - feesOf(state)[action.type]),
      assisted: state.assisted || (action.type !== 'generate' && action.type !== 'undo'),
      moved: true,
    };
    switch (action.type) {
      case 'generate':
        return generate(paid);
      case 'hint':
        return hint(paid, action.line, action.found);
      case 'undo':
        return undo(paid);
      case 'fifth':
        return removeFifth(paid);
      case 'shuffle':
        return shuffle(paid, isBlind ? rearranged : usefullyRearranged);
      case 'rewind':
        return rewind(paid, action.found, action.to);
    }
  },

  outcome,

  // The whole board is always in view, so selecting a digit or missing a pair teaches nothing.
  hasMoved: (state) => state.moved,
};

function verdictOf(state: State): 'won' | 'lost' | null {
  const answer = answerOf(state);
  if (answer) return answer.right ? 'won' : 'lost';
  if (isSolved(state.position)) return 'won';
  const isOutOfTries =
    state.deal.level === 'express' && !isAvailable(state, 'undo') && deadEnd(state.position);
  return isOutOfTries || state.change.type === 'resign' ? 'lost' : null;
}

function outcome(state: State): Outcome | null {
  const verdict = verdictOf(state);
  return verdict && outcomeAs(verdict, state);
}

/** The outcome, if the round were to end like this now. */
export function outcomeAs(verdict: 'won' | 'lost', state: State): Outcome {
  const { deal, position, generates, score, undos, hints, tries, assisted } = state;
  return {
    verdict,
    facts: {
      generates,
      score,
      ...(!deal.scored && { pairs: position.moves - generates, undos, hints }),
      ...(deal.level === 'express' && { tries }),
      ...(deal.gems && { gems: gemCount(deal.cells) - gemCount(position.cells) }),
      ...(verdict === 'lost' && { left: digitsOf(position.cells).length }),
    },
    assisted,
    ...(deal.marks && { marks: deal.marks }),
  };
}

function pick(state: State, slot: number): State | null {
  const { position, selected } = state;
  if (!(kindAt(position.cells, slot) > 0) || position.pairs === 0) return null;
  if (selected === null) return { ...state, selected: slot, change: { type: 'select' } };
  if (selected === slot) return { ...state, selected: null, change: { type: 'deselect' } };

  const slots: Pair = slot < selected ? [slot, selected] : [selected, slot];
  if (!isLegal(position, slots)) {
    return { ...state, selected: null, change: { type: 'miss', slots } };
  }
  const { rows } = clear(position.cells, slots);
  const points = state.deal.scored ? POINTS.pair + POINTS.row * rows.length : 0;
  const next = afterMove(position, slots, points);
  return {
    ...goOn(state, next, { type: 'pair', slots, rows }),
    undo: 'pair',
    lastMove: slots,
    moved: true,
  };
}

function generate(state: State): State {
  const { position, generates } = state;
  const next = { ...afterMove(position, 'generate'), streak: position.streak + 1 };
  return {
    ...goOn(state, next, { type: 'generate' }),
    generates: generates + 1,
    undo: 'generate',
    lastMove: 'generate',
  };
}

function hint(state: State, offered?: Solution, found?: Found): State | null {
  if (offered && !wins(state.position, offered)) return null;
  const past = withFound(state.past, found);
  if (!past) return null;
  const solution = state.position.solution ?? offered ?? null;
  const position = { ...state.position, solution, hinted: true };
  return {
    ...state,
    position,
    past,
    hints: state.hints + 1,
    hint: adviceAt(position),
    // Otherwise the first tap on the hinted pair would count as a second choice.
    selected: null,
    change: { type: 'hint' },
  };
}

/**
 * With no solution found, a bounded puzzle is proved lost. Any other may be winnable, so it gets a
 * legal move.
 */
const adviceAt = (position: Position): State['hint'] =>
  position.solution?.[0] ??
  (isBounded(position) ? 'undo' : (legalPairs(position, 1)[0] ?? 'generate'));

function undo(state: State): State {
  const of = state.undo!;
  const back = goBack(state, state.past.length - 1, { type: 'undo', of });
  const again = !state.deal.scored && back.past.length > 0;
  return {
    ...back,
    generates: state.generates - (of === 'generate' ? 1 : 0),
    undos: state.undos + 1,
    tries: state.tries + (state.goingBack ? 0 : 1),
    undo: again ? (back.position.streak > 0 ? 'generate' : 'pair') : null,
    // A hint to go back stays on until the player has, and then shows the move to make there.
    hint: state.hint === 'undo' ? adviceAt(back.position) : null,
  };
}

function removeFifth(state: State): State {
  const { position } = state;
  const slots = fifthsOf(position.cells);
  const { cells, rows } = clear(position.cells, slots);
  const next = nextPosition(position, { ...position, cells }, POINTS.row * rows.length);
  return goOn(state, next, { type: 'fifth', slots, rows });
}

function shuffle(state: State, rearrange: typeof rearranged): State {
  const { position, past, shuffles } = state;
  const random = seeded(hash((past[0] ?? position).cells), 'shuffle', shuffles);
  const next = nextPosition(position, { ...position, cells: rearrange(position.cells, random) });
  return { ...goOn(state, next, { type: 'shuffle' }), shuffles: shuffles + 1 };
}

function rewind(state: State, found?: Found, to?: number): State | null {
  const past = withFound(state.past, found);
  const index = to ?? rewindIndex(state, found);
  if (!past?.[index]) return null;
  const moves = state.position.moves - past[index].moves;
  return goBack({ ...state, past }, index, { type: 'rewind', moves });
}

/**
 * Adds the solution that a search found to its position in `past`. Null if that solution does not
 * win, or if the same or a later position already has one.
 */
function withFound(past: State['past'], found?: Found): State['past'] | null {
  if (!found) return past;
  const target = past[found.index];
  if (!target || found.index <= lastWinnable(past) || !wins(target, found.line)) return null;
  return past.with(found.index, { ...target, solution: found.line });
}

/** The position one move on, of which nothing is known yet. */
const nextPosition = ({ moves, earned }: Position, puzzle: Puzzle, points = 0): Position => ({
  ...puzzle,
  moves: moves + 1,
  earned: earned + points,
  solution: null,
  streak: 0,
  hinted: false,
});

/** The position after a legal move. It keeps the rest of the solution that the move follows. */
function afterMove(position: Position, move: Move, points = 0): Position {
  const { solution } = position;
  return {
    ...nextPosition(position, after(position, move), points),
    solution: solution && isSameMove(solution[0], move) ? solution.slice(1) : null,
  };
}

/** Moves to a position, and gains or gives up the points earned between the two. */
const arrive = (state: State, position: Position, past: State['past'], change: Change): State => ({
  ...state,
  position,
  past,
  change,
  score: Math.max(0, state.score + position.earned - state.position.earned),
  selected: null,
  hint: null,
  undo: null,
  goingBack: change.type === 'undo',
});

function goOn(state: State, position: Position, change: Change): State {
  const past = [...state.past, state.position];
  // The oldest is forgotten first, but never the start or the latest winnable position.
  if (past.length > MAX_PAST) past.splice(lastWinnable(past) === 1 ? 2 : 1, 1);
  return arrive(state, position, past, change);
}

const goBack = (state: State, index: number, change: Change): State =>
  arrive(state, state.past[index]!, state.past.slice(0, index), change);
