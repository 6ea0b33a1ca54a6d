/** What the status line says. With the spoken part, it is enough to play without sight. */
import { count } from '../../engine/words.ts';
import {
  COLUMNS,
  deadEnd,
  digitsOf,
  kindAt,
  nearest,
  rowCount,
  rowOf,
  type Cells,
} from './cells.ts';
import { FIFTH_NEEDS, POINTS, type State, type ToolName } from './state.ts';

export const WINNABLE = 'This deal can be won.';

export const SEARCHING = 'Looking for a winning line…';

export const DEAD_ENDS = {
  frozen: 'No number of Generates will bring one.',
  full: 'The board is too long to Generate.',
};

/** Why a tool did nothing. */
export const REFUSALS: Record<Exclude<ToolName, 'hint'>, string> = {
  generate: 'No room to Generate: the board would pass 3,000 slots.',
  undo: 'Nothing to undo.',
  fifth: `Remove fifth needs ${FIFTH_NEEDS} points and more than four digits.`,
  shuffle: 'Shuffle needs 10 points.',
  rewind: 'Nothing to rewind.',
};

const DIRECTIONS = { Before: -1, After: 1, Above: -COLUMNS, Below: COLUMNS };

const digitAt = (cells: Cells, slot: number): string =>
  `${cells[slot]} at row ${rowOf(slot) + 1}, column ${(slot % COLUMNS) + 1}`;

export function statusOf(state: State): string {
  const { cells } = state.position;
  const end = deadEnd(cells);
  if (end && state.selected === null) return `No pairs left. ${DEAD_ENDS[end]}`;
  return changeWords(state);
}

function changeWords(state: State): string {
  const { change, position, past, selected } = state;
  const { cells } = position;
  const before = past.at(-1)?.cells ?? cells;
  switch (change.type) {
    case 'start':
      return position.line ? WINNABLE : '';
    case 'select':
      return `${cells[selected!]} selected.`;
    case 'deselect':
      return 'Nothing selected.';
    case 'miss': {
      const [first, second] = change.slots;
      const digits = `${cells[first]} and ${cells[second]}`;
      return kindAt(cells, first) === kindAt(cells, second)
        ? `${digits} match, but are not neighbours.`
        : `${digits} are not equal, and do not make 10.`;
    }
    case 'pair': {
      const digits = change.slots.map((slot) => before[slot]).join(' and ');
      return `Paired ${digits}: +${POINTS.pair}.${rowWords(change.rows)}`;
    }
    case 'fifth':
      return `Removed ${count(change.slots.length, 'digit')}.${rowWords(change.rows)}`;
    case 'generate':
      return `Added ${count(cells.length - before.length, 'digit')}.`;
    case 'shuffle':
      return 'Shuffled the digits.';
    case 'undo':
      return `Took back the ${change.of === 'pair' ? 'last pair' : 'Generate'}.`;
    case 'rewind':
      return position.line
        ? `Went back ${count(change.moves, 'move')}. It can be won from here.`
        : 'Went back to the start.';
    case 'hint':
      return hintWords(state);
  }
}

const rowWords = ({ length }: number[]): string =>
  length ? ` Cleared ${count(length, 'row')}: +${POINTS.row * length}.` : '';

function hintWords({ hint, position: { cells, line }, past }: State): string {
  const move =
    typeof hint === 'object' && hint ? `pair ${cells[hint[0]]} and ${cells[hint[1]]}` : 'Generate';
  if (line) return `Hint: ${move}. It leads to a win.`;
  return `No winning line found. You can ${move}${past.length > 0 ? ', or Rewind' : ''}.`;
}

/** What a sighted player sees at a glance after the same change. */
export function spokenOf({ change, position: { cells }, past, selected, hint, score }: State) {
  if (selected !== null) {
    const neighbours = Object.entries(DIRECTIONS).map(([direction, stride]) => {
      const slot = nearest(cells, selected, stride);
      return `${direction}: ${slot < 0 ? 'nothing' : digitAt(cells, slot)}.`;
    });
    return neighbours.join(' ');
  }
  if (hint && hint !== 'generate') {
    return `The hint is ${hint.map((slot) => digitAt(cells, slot)).join(' with ')}.`;
  }
  const seam =
    change.type === 'generate'
      ? `They begin with ${digitAt(cells, past.at(-1)!.cells.length)}. `
      : '';
  const left = `${count(digitsOf(cells).length, 'digit')} in ${count(rowCount(cells), 'row')}`;
  return `${seam}${left}. Score ${score}.`;
}
