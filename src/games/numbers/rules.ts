import { hash } from '../../engine/hash.ts';
import { seeded, shuffled } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  clear,
  CLEARED,
  digitsOf,
  generate,
  isClear,
  isPair,
  kindAt,
  pairsOf,
  wins,
  withoutClearedRows,
  type Cells,
  type Line,
  type Move,
  type Pair,
} from './cells.ts';
import type { Deal } from './deal.ts';
import {
  costsOf,
  isAvailable,
  lastWinnable,
  POINTS,
  type Action,
  type Change,
  type Position,
  type State,
} from './state.ts';

/** Bounds the memory and the work of a move, however long the game. */
export const MAX_PAST = 400;

export const rules: Rules<Deal, State, Action> = {
  start: ({ cells, line }) => ({
    position: {
      cells: withoutClearedRows(cells),
      moves: 0,
      earned: 0,
      line: line ?? null,
      streak: 0,
      hinted: false,
    },
    past: [],
    score: 0,
    generates: 0,
    shuffles: 0,
    assisted: false,
    moved: false,
    selected: null,
    hint: null,
    undo: null,
    change: { type: 'start' },
  }),

  step(state, action) {
    if (isClear(state.position.cells)) return null;
    if (action.type === 'pick') return pick(state, action.slot);
    if (!isAvailable(state, action.type)) return null;

    const paid = {
      ...state,
      score: Math.max(0, state.score - costsOf(state)[action.type]),
      assisted: state.assisted || (action.type !== 'generate' && action.type !== 'undo'),
      moved: true,
    };
    switch (action.type) {
      case 'generate':
        return append(paid);
      case 'hint':
        return hint(paid, action.line);
      case 'undo':
        return undo(paid);
      case 'fifth':
        return removeFifth(paid);
      case 'shuffle':
        return shuffle(paid);
      case 'rewind':
        return rewind(paid, action.found);
    }
  },

  outcome: ({ position, score, generates, assisted }) =>
    isClear(position.cells) ? { verdict: 'won', facts: { generates, score }, assisted } : null,

  hasMoved: (state) => state.moved,
};

function pick(state: State, slot: number): State | null {
  const { position, selected } = state;
  if (!(kindAt(position.cells, slot) > 0)) return null;
  if (selected === null) return { ...state, selected: slot, change: { type: 'select' } };
  if (selected === slot) return { ...state, selected: null, change: { type: 'deselect' } };

  const slots: Pair = slot < selected ? [slot, selected] : [selected, slot];
  if (!isPair(position.cells, slots)) {
    return { ...state, selected: null, change: { type: 'miss', slots } };
  }
  const { cells, rows } = clear(position.cells, slots);
  const points = POINTS.pair + POINTS.row * rows.length;
  const next = { ...after(position, cells, points), line: lineAfter(position, slots) };
  return { ...goOn(state, next, { type: 'pair', slots, rows }), undo: 'pair', moved: true };
}

function append(state: State): State | null {
  const { position, generates } = state;
  const cells = generate(position.cells);
  if (cells === null) return null;
  const next = {
    ...after(position, cells),
    line: lineAfter(position, 'generate'),
    streak: position.streak + 1,
  };
  return { ...goOn(state, next, { type: 'generate' }), generates: generates + 1, undo: 'generate' };
}

function hint(state: State, found?: Line): State | null {
  const { position } = state;
  if (found && !wins(position.cells, found)) return null;
  const line = position.line ?? found ?? null;
  return {
    ...state,
    position: { ...position, line, hinted: true },
    hint: line?.[0] ?? pairsOf(position.cells, 1)[0] ?? 'generate',
    // Otherwise the first tap on the hinted pair would count as a second choice.
    selected: null,
    change: { type: 'hint' },
  };
}

function undo(state: State): State {
  const of = state.undo!;
  const generates = state.generates - (of === 'generate' ? 1 : 0);
  return { ...goBack(state, state.past.length - 1, { type: 'undo', of }), generates };
}

function removeFifth(state: State): State {
  const { position } = state;
  const slots = [...position.cells]
    .flatMap((digit, slot) => (digit === CLEARED ? [] : [slot]))
    .filter((_, index) => index % 5 === 4);
  const { cells, rows } = clear(position.cells, slots);
  const next = after(position, cells, POINTS.row * rows.length);
  return goOn(state, next, { type: 'fifth', slots, rows });
}

function shuffle(state: State): State {
  const { position, past, shuffles } = state;
  const random = seeded(hash((past[0] ?? position).cells), 'shuffle', shuffles);
  const digits = shuffled([...digitsOf(position.cells)], random);
  const cells = position.cells.replace(/[1-9]/g, () => digits.pop()!);
  const next = after(position, cells);
  return { ...goOn(state, next, { type: 'shuffle' }), shuffles: shuffles + 1 };
}

function rewind(state: State, found?: { index: number; line: Line }): State | null {
  const known = lastWinnable(state.past);
  const index = found?.index ?? Math.max(0, known);
  const target = state.past[index];
  if (!target || (found && (index <= known || !wins(target.cells, found.line)))) return null;
  return {
    ...goBack(state, index, { type: 'rewind', moves: state.position.moves - target.moves }),
    position: { ...target, line: found?.line ?? target.line },
  };
}

/** The position one move on, of which nothing is known yet. */
const after = ({ moves, earned }: Position, cells: Cells, points = 0): Position => ({
  cells,
  moves: moves + 1,
  earned: earned + points,
  line: null,
  streak: 0,
  hinted: false,
});

/** The rest of the known line, when this move is its next one. */
const lineAfter = ({ line }: Position, move: Move): Line | null =>
  line && String(line[0]) === String(move) ? line.slice(1) : null;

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
});

function goOn(state: State, position: Position, change: Change): State {
  const past = [...state.past, state.position];
  // The oldest is forgotten first, but never the start or the latest winnable position.
  if (past.length > MAX_PAST) past.splice(lastWinnable(past) === 1 ? 2 : 1, 1);
  return arrive(state, position, past, change);
}

const goBack = (state: State, index: number, change: Change): State =>
  arrive(state, state.past[index]!, state.past.slice(0, index), change);
