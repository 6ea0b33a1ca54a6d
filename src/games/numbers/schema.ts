import * as v from '../../engine/parse.ts';
import { whole } from '../../engine/schema.ts';
import { MAX_SLOTS, wins, withoutClearedRows } from './cells.ts';
import { boardProblem, type Deal } from './deal.ts';
import type { Action } from './state.ts';

/** Far more than any line that the solver finds. It bounds the work of checking one. */
const MAX_LINE = 4000;

const slot = whole(0, MAX_SLOTS - 1);

const line = v.where(
  v.array(v.union(v.oneOf('generate'), v.pair(slot))),
  ({ length }) => length <= MAX_LINE,
);

export const dealSchema: v.Schema<Deal> = v.where(
  v.object({ cells: v.string, line: v.optional(line) }),
  ({ cells, line }) => !boardProblem(cells) && (!line || wins(withoutClearedRows(cells), line)),
);

export const actionSchema: v.Schema<Action> = v.union(
  v.object({ type: v.oneOf('pick'), slot }),
  v.object({ type: v.oneOf('generate', 'undo', 'fifth', 'shuffle') }),
  v.object({ type: v.oneOf('hint'), line: v.optional(line) }),
  v.object({
    type: v.oneOf('rewind'),
    found: v.optional(v.object({ index: whole(), line })),
  }),
);
