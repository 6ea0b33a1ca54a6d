import * as v from 'valibot';
import { type Schema } from '../../engine/parse.ts';
import { pairOf, whole } from '../../engine/schema.ts';
import { MAX_SLOTS, wins, withoutClearedRows } from './cells.ts';
import { boardProblem, type Deal } from './deal.ts';
import type { Action } from './state.ts';

/** Far more than any line that the solver finds. It bounds the work of checking one. */
const MAX_LINE = 4000;

const slot = whole(0, MAX_SLOTS - 1);

const line = v.pipe(v.array(v.union([v.literal('generate'), pairOf(slot)])), v.maxLength(MAX_LINE));

export const dealSchema: Schema<Deal> = v.pipe(
  v.object({ cells: v.string(), line: v.optional(line) }),
  v.check(
    ({ cells, line }) => !boardProblem(cells) && (!line || wins(withoutClearedRows(cells), line)),
  ),
);

export const actionSchema: Schema<Action> = v.variant('type', [
  v.object({ type: v.literal('pick'), slot }),
  v.object({ type: v.picklist(['generate', 'undo', 'fifth', 'shuffle']) }),
  v.object({ type: v.literal('hint'), line: v.optional(line) }),
  v.object({
    type: v.literal('rewind'),
    found: v.optional(v.object({ index: whole(), line })),
  }),
]);
