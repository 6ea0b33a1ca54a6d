import * as v from 'valibot';
import { whole } from '../../engine/schema.ts';
import { MAX_SLOTS, wins, withoutClearedRows, type Line } from './cells.ts';
import { boardProblem, type Deal } from './deal.ts';
import type { Action } from './state.ts';

/** Far more than any line that the solver finds. It bounds the work of checking one. */
const MAX_LINE = 4000;

const slot = whole(0, MAX_SLOTS - 1);

const isMove = (move: unknown): boolean =>
  move === 'generate' || (Array.isArray(move) && move.length === 2 && move.every(slot.check));

const line = v.custom<Line>(
  (moves) => Array.isArray(moves) && moves.length <= MAX_LINE && [...moves].every(isMove),
);

export const dealSchema: v.GenericSchema<unknown, Deal> = v.pipe(
  v.object({ cells: v.string(), line: v.optional(line) }),
  v.check(
    ({ cells, line }) => !boardProblem(cells) && (!line || wins(withoutClearedRows(cells), line)),
  ),
);

export const actionSchema: v.GenericSchema<unknown, Action> = v.variant('type', [
  v.object({ type: v.literal('pick'), slot }),
  v.object({ type: v.picklist(['generate', 'undo', 'fifth', 'shuffle']) }),
  v.object({ type: v.literal('hint'), line: v.optional(line) }),
  v.object({
    type: v.literal('rewind'),
    found: v.optional(v.object({ index: whole(), line })),
  }),
]);
