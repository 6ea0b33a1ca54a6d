/** What the status line says. With the spoken part, it is enough to play without sight. */
import type { MessageKey } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import {
  columnOf,
  COLUMNS,
  digitAt,
  digitsOf,
  gemCount,
  kindAt,
  MAX_SLOTS,
  nearest,
  nearestAslant,
  rowCount,
  rowOf,
  type Cells,
  type Pair,
} from './cells.ts';
import { deadEnd, isSolved, legalPairs, type DeadEnd, type Puzzle } from './puzzle.ts';
import { routeOf } from './route.ts';
import {
  canShuffleHelp,
  FIFTH_NEEDS,
  lastWinnable,
  SHUFFLE_FEE,
  type State,
  type ToolName,
} from './state.ts';
import { contentOf } from './view/content.ts';
import { guidedMove, nearMiss } from './view/marks.ts';

const DEAD_ENDS: Record<DeadEnd, MessageKey> = {
  frozen: 'numbersPlay.status.frozen',
  full: 'numbersPlay.status.full',
  stuck: 'numbersLine.status.stuck',
  spent: 'numbersLine.status.spent',
};

const placeOf = (cells: Cells, slot: number): string =>
  t('numbersPlay.place', {
    content: contentOf(cells, slot),
    row: rowOf(slot) + 1,
    column: columnOf(slot) + 1,
  });

export const placesAt = (cells: Cells, [first, second]: Pair) => ({
  first: placeOf(cells, first),
  second: placeOf(cells, second),
});

export const digitsAt = (cells: Cells, [first, second]: Pair) => ({
  first: digitAt(cells, first),
  second: digitAt(cells, second),
});

/** Why a tool is greyed. */
export function whyNot({ position, past }: State, tool: ToolName): string | undefined {
  switch (tool) {
    case 'generate':
      if (position.pairs === 0) return t('numbersLine.status.spent');
      if (position.generates === 0) return t('numbersLine.why.noGenerate');
      return t('numbersPlay.why.noRoom', { most: MAX_SLOTS });
    case 'undo':
      return t(past.length > 0 ? 'numbersPlay.why.undoOnce' : 'numbersPlay.why.undo');
    case 'fifth':
      return t('numbersPlay.why.fifth', { points: FIFTH_NEEDS });
    case 'shuffle':
      if (!canShuffleHelp(position)) return t('numbersPlay.why.shuffleUseless');
      return t('numbersPlay.why.shuffle', { points: SHUFFLE_FEE });
    case 'rewind':
      return t('numbersPlay.why.rewind');
  }
}

/** What the board cannot show by itself. */
export function statusOf(state: State): string {
  const { change, position } = state;
  if (isSolved(position) || change.type === 'resign') return '';
  if (change.type === 'miss') return missWords(position, change.slots);
  if (state.hint) return hintWords(state, state.hint);
  if (change.type === 'rewind') {
    return position.solution
      ? t('numbersPlay.status.rewound', { moves: change.moves })
      : t('numbersPlay.status.rewoundToStart');
  }
  const end = deadEnd(position);
  if (end) return t(DEAD_ENDS[end]);
  return legalPairs(position, 1).length === 0 ? t('numbersPlay.status.noPairs') : '';
}

function missWords({ cells, diagonals }: Puzzle, slots: Pair): string {
  const digits = digitsAt(cells, slots);
  if (kindAt(cells, slots[0]) !== kindAt(cells, slots[1]))
    return t('numbersPlay.miss.digits', digits);
  const route = routeOf(cells, slots, diagonals);
  if (route) return t('numbersPlay.miss.blocked', { ...digits, blockers: route.blockers.length });
  const isDiagonal = routeOf(cells, slots, true)?.blockers.length === 0;
  return t(isDiagonal ? 'numbersPlay.miss.diagonal' : 'numbersPlay.miss.apart', digits);
}

function hintWords({ position, past }: State, hint: NonNullable<State['hint']>): string {
  if (hint === 'undo') {
    const moves = past.length - Math.max(0, lastWinnable(past));
    return t('numbersLine.hint.undo', { moves });
  }
  const rewind = past.length > 0 ? 'yes' : 'no';
  if (hint === 'generate') {
    return position.solution
      ? t('numbersPlay.hint.generate')
      : t('numbersPlay.hint.anyGenerate', { rewind });
  }
  const digits = digitsAt(position.cells, hint);
  return position.solution
    ? t('numbersPlay.hint.pair', digits)
    : t('numbersPlay.hint.anyPair', { ...digits, rewind });
}

/** What a sighted player sees at a glance after the same change. */
export function spokenOf(state: State): string {
  const { position, selected, hint } = state;
  if (selected !== null) return selectionWords(position, selected).join(' ');
  if (hint && typeof hint !== 'string') {
    return t('numbersPlay.spoken.hint', placesAt(position.cells, hint));
  }
  return [...changeWords(state), ...standingWords(state), ...pointerWords(state)].join(' ');
}

function pointerWords(state: State): string[] {
  const move = guidedMove(state);
  if (!move) return [];
  return move === 'generate'
    ? [t('numbersLine.spoken.pointerGenerate')]
    : [t('numbersLine.spoken.pointer', placesAt(state.position.cells, move))];
}

function selectionWords({ cells, diagonals }: Puzzle, slot: number): string[] {
  const name = (other: number) =>
    other < 0 ? t('numbersPlay.spoken.nothing') : placeOf(cells, other);
  const straight = (stride: number) => name(nearest(cells, slot, stride));
  const aslant = (down: number, across: number) => name(nearestAslant(cells, slot, down, across));
  const words = [
    t('numbersPlay.spoken.selected', { content: contentOf(cells, slot) }),
    t('numbersPlay.spoken.neighbours', {
      before: straight(-1),
      after: straight(1),
      above: straight(-COLUMNS),
      below: straight(COLUMNS),
    }),
  ];
  if (!diagonals) return words;
  const corners = {
    upLeft: aslant(-1, -1),
    upRight: aslant(-1, 1),
    downLeft: aslant(1, -1),
    downRight: aslant(1, 1),
  };
  return [...words, t('numbersLine.spoken.diagonals', corners)];
}

function changeWords(state: State): string[] {
  const { change, past } = state;
  const { cells } = state.position;
  const before = past.at(-1)?.cells ?? cells;
  const rows = 'rows' in change ? change.rows.length : 0;
  const rowWords = rows > 0 ? [t('numbersPlay.spoken.rows', { rows })] : [];
  switch (change.type) {
    case 'deselect':
      return [t('numbersPlay.spoken.deselected')];
    case 'miss':
      return (nearMiss(state)?.blockers ?? []).map((slot) =>
        t('numbersPlay.spoken.blocker', { place: placeOf(cells, slot) }),
      );
    case 'pair':
      return [t('numbersPlay.spoken.paired', digitsAt(before, change.slots)), ...rowWords];
    case 'fifth':
      return [t('numbersPlay.spoken.removed', { digits: change.slots.length }), ...rowWords];
    case 'generate': {
      const digits = cells.length - before.length;
      return [t('numbersPlay.spoken.added', { digits, place: placeOf(cells, before.length) })];
    }
    case 'shuffle':
      return [t('numbersPlay.spoken.shuffled')];
    case 'undo':
      return [t('numbersPlay.spoken.undone', { move: change.of })];
    default:
      return [];
  }
}

function standingWords({ deal, position: { cells, gems, pairs }, score }: State): string[] {
  return [
    t('numbersPlay.spoken.left', { digits: digitsOf(cells).length, rows: rowCount(cells) }),
    ...(gems ? [t('numbersLine.spoken.gems', { gems: gemCount(cells) })] : []),
    ...(pairs === undefined ? [] : [t('numbersLine.spoken.pairs', { pairs })]),
    ...(deal.scored ? [t('numbersPlay.spoken.score', { score })] : []),
  ];
}
