/** What the status line says. With the spoken part, it is enough to play without sight. */
import type { MessageKey } from '../../../messages/phrase.ts';
import { t } from '../../../messages/t.ts';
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
  type Move,
  type Pair,
  type Solution,
} from '../model/cells.ts';
import { deadEnd, isSolved, legalPairs, type DeadEnd, type Puzzle } from '../model/puzzle.ts';
import { answerOf } from '../model/question.ts';
import { reasonOf } from '../model/reason.ts';
import { routeOf } from '../model/route.ts';
import {
  canAffordHelp,
  canShuffleHelp,
  FIFTH_NEEDS,
  isAvailable,
  lastWinnable,
  SHUFFLE_FEE,
  type State,
  type ToolName,
} from '../model/state.ts';
import { contentOf } from './content.ts';
import { guidedMove, nearMiss } from './marks.ts';

const DEAD_ENDS: Record<DeadEnd, MessageKey> = {
  frozen: 'numbers.status.frozen',
  full: 'numbers.status.full',
  stuck: 'numbers.status.stuck',
  spent: 'numbers.status.spent',
};

const placeOf = (cells: Cells, slot: number): string =>
  t('numbers.place', {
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
export function whyNot(state: State, tool: ToolName): string {
  const { position, past } = state;
  switch (tool) {
    case 'generate':
      if (position.pairs === 0) return t('numbers.status.spent');
      if (position.generates === 0) return t('numbers.why.noGenerate');
      return t('numbers.why.noRoom', { most: MAX_SLOTS });
    case 'hint':
      return t('numbers.status.lastTry');
    case 'undo':
      if (past.length > 0 && !canAffordHelp(state)) return t('numbers.status.lastTry');
      return t(past.length > 0 ? 'numbers.why.undoOnce' : 'numbers.why.undo');
    case 'fifth':
      return t('numbers.why.fifth', { points: FIFTH_NEEDS });
    case 'shuffle':
      if (!canShuffleHelp(position)) return t('numbers.why.shuffleUseless');
      return t('numbers.why.shuffle', { points: SHUFFLE_FEE });
    case 'rewind':
      return t('numbers.why.rewind');
  }
}

/** What the board cannot show by itself. */
export function statusOf(state: State): string {
  const { change, position } = state;
  if (answerOf(state)) return answerWords(state).join(' ');
  if (isSolved(position) || change.type === 'resign') return '';
  if (change.type === 'miss') return missWords(position, change.slots);
  if (state.hint) return hintWords(state, state.hint);
  if (change.type === 'rewind') {
    return position.solution
      ? t('numbers.status.rewound', { moves: change.moves })
      : t('numbers.status.rewoundToStart');
  }
  const end = deadEnd(position);
  if (end && state.deal.level === 'express') {
    return isAvailable(state, 'undo') ? t('numbers.status.goBack') : '';
  }
  if (end) return t(DEAD_ENDS[end]);
  if (legalPairs(position, 1).length === 0) return t('numbers.status.noPairs');
  return canAffordHelp(state) || state.goingBack ? '' : t('numbers.status.lastTry');
}

const REASONS = {
  kept: 'numbers.reason.kept',
  later: 'numbers.reason.later',
  idle: 'numbers.reason.idle',
} as const;

/** Why a move lost, where this solution would have won. */
export function reasonWords(cells: Cells, slip: Move, solution: Solution): string {
  const reason = reasonOf(cells, slip, solution);
  if (reason.kind === 'early') return t('numbers.reason.early');
  return reason.kind === 'partner'
    ? t('numbers.reason.partner', placesAt(cells, reason.slots))
    : t(REASONS[reason.kind], digitsAt(cells, reason.slots));
}

export const insteadWords = (cells: Cells, move: Move): string =>
  move === 'generate'
    ? t('numbers.review.betterGenerate')
    : t('numbers.review.betterPair', digitsAt(cells, move));

/** What follows a second look's answer: the move that loses or the one that wins, and the reason. */
export function answerWords(state: State): string[] {
  const answer = answerOf(state);
  if (!answer) return [];
  const { right, slip, line } = answer;
  const { cells } = state.past[0]!;
  const before =
    slip === 'generate'
      ? t('numbers.look.beforeGenerate')
      : t('numbers.look.beforePair', digitsAt(cells, slip));
  const instead = t('numbers.look.instead', { instead: insteadWords(cells, line[0]!) });
  return [right ? before : instead, reasonWords(cells, slip, line)];
}

function missWords({ cells, diagonals }: Puzzle, slots: Pair): string {
  const digits = digitsAt(cells, slots);
  if (kindAt(cells, slots[0]) !== kindAt(cells, slots[1])) return t('numbers.miss.digits', digits);
  const route = routeOf(cells, slots, diagonals);
  if (route) return t('numbers.miss.blocked', { ...digits, blockers: route.blockers.length });
  const isDiagonal = routeOf(cells, slots, true)?.blockers.length === 0;
  return t(isDiagonal ? 'numbers.miss.diagonal' : 'numbers.miss.apart', digits);
}

function hintWords({ position, past }: State, hint: NonNullable<State['hint']>): string {
  if (hint === 'undo') {
    const moves = past.length - Math.max(0, lastWinnable(past));
    return t('numbers.hint.undo', { moves });
  }
  const rewind = past.length > 0 ? 'yes' : 'no';
  if (hint === 'generate') {
    return position.solution
      ? t('numbers.hint.generate')
      : t('numbers.hint.anyGenerate', { rewind });
  }
  const digits = digitsAt(position.cells, hint);
  return position.solution
    ? t('numbers.hint.pair', digits)
    : t('numbers.hint.anyPair', { ...digits, rewind });
}

/** What a sighted player sees at a glance after the same change. */
export function spokenOf(state: State): string {
  const { position, selected, hint } = state;
  if (selected !== null) return selectionWords(position, selected).join(' ');
  if (hint && typeof hint !== 'string') {
    return t('numbers.spoken.hint', placesAt(position.cells, hint));
  }
  return [...changeWords(state), ...standingWords(state), ...pointerWords(state)].join(' ');
}

function pointerWords(state: State): string[] {
  const move = guidedMove(state);
  if (!move) return [];
  return move === 'generate'
    ? [t('numbers.spoken.pointerGenerate')]
    : [t('numbers.spoken.pointer', placesAt(state.position.cells, move))];
}

function selectionWords({ cells, diagonals }: Puzzle, slot: number): string[] {
  const name = (other: number) => (other < 0 ? t('numbers.spoken.nothing') : placeOf(cells, other));
  const straight = (stride: number) => name(nearest(cells, slot, stride));
  const aslant = (down: number, across: number) => name(nearestAslant(cells, slot, down, across));
  const words = [
    t('numbers.spoken.selected', { content: contentOf(cells, slot) }),
    t('numbers.spoken.neighbours', {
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
  return [...words, t('numbers.spoken.diagonals', corners)];
}

function changeWords(state: State): string[] {
  const { change, past } = state;
  const { cells } = state.position;
  const before = past.at(-1)?.cells ?? cells;
  const rows = 'rows' in change ? change.rows.length : 0;
  const rowWords = rows > 0 ? [t('numbers.spoken.rows', { rows })] : [];
  switch (change.type) {
    case 'deselect':
      return [t('numbers.spoken.deselected')];
    case 'miss':
      return (nearMiss(state)?.blockers ?? []).map((slot) =>
        t('numbers.spoken.blocker', { place: placeOf(cells, slot) }),
      );
    case 'pair':
      return [t('numbers.spoken.paired', digitsAt(before, change.slots)), ...rowWords];
    case 'fifth':
      return [t('numbers.spoken.removed', { digits: change.slots.length }), ...rowWords];
    case 'generate': {
      const digits = cells.length - before.length;
      return [t('numbers.spoken.added', { digits, place: placeOf(cells, before.length) })];
    }
    case 'shuffle':
      return [t('numbers.spoken.shuffled')];
    case 'undo':
      return [t('numbers.spoken.undone', { move: change.of })];
    default:
      return [];
  }
}

function standingWords({ deal, position: { cells, gems, pairs }, score }: State): string[] {
  return [
    t('numbers.spoken.left', { digits: digitsOf(cells).length, rows: rowCount(cells) }),
    ...(gems ? [t('numbers.spoken.gems', { gems: gemCount(cells) })] : []),
    ...(pairs === undefined ? [] : [t('numbers.spoken.pairs', { pairs })]),
    ...(deal.scored ? [t('numbers.spoken.score', { score })] : []),
  ];
}
