import * as v from 'valibot';
import type { Schema } from '../../../engine/parse.ts';
import { pairOf, whole } from '../../../engine/schema.ts';
import { hasGem, isClear, MAX_SLOTS, withoutClearedRows } from './cells.ts';
import { lessons, puzzleLevels, type Deal } from './deal.ts';
import { levels } from './levels.ts';
import { isBounded, isLegal, wins } from './puzzle.ts';
import type { Action } from './state.ts';

/** Far more than any solution that a search finds. It bounds the work of checking one. */
const MAX_SOLUTION = 4000;

const slot = whole(0, MAX_SLOTS - 1);

/** Far more than a position that can be searched completely has. */
const MAX_RIGHT_MOVES = 100;

const move = v.union([v.literal('generate'), pairOf(slot)]);

const solution = v.pipe(v.array(move), v.maxLength(MAX_SOLUTION));

const question = v.object({
  wins: v.pipe(v.array(solution), v.minLength(1), v.maxLength(MAX_RIGHT_MOVES)),
  slip: move,
});

const found = v.optional(v.object({ index: whole(), line: solution }));

function isSound(deal: Deal): boolean {
  const { cells, diagonals, gems = false, pairs, level, line, question } = deal;
  const start = { ...deal, cells: withoutClearedRows(cells) };
  // Only the complete search knows the twists, and it needs a limit on Generates.
  const isTwisted = diagonals || gems || pairs !== undefined;
  return (
    !isClear(cells) &&
    gems === hasGem(cells) &&
    (isBounded(deal) || !isTwisted) &&
    (!line || wins(start, line)) &&
    (level !== 'express' || (isBounded(deal) && !deal.scored)) &&
    (level === 'second-look') === (question !== undefined) &&
    (!question || (isLegal(start, question.slip) && question.wins.every((win) => wins(start, win))))
  );
}

export const dealSchema: Schema<Deal> = v.pipe(
  v.object({
    cells: v.pipe(v.string(), v.maxLength(MAX_SLOTS), v.regex(/^[\da-i]+$/)),
    level: v.picklist([...levels, 'custom', ...puzzleLevels]),
    scored: v.boolean(),
    marks: v.optional(v.strictTuple([whole(), whole(0, 9), whole(0, 9)])),
    diagonals: v.optional(v.boolean()),
    gems: v.optional(v.boolean()),
    generates: v.optional(whole(0, 3)),
    pairs: v.optional(whole(1, 20)),
    line: v.optional(solution),
    lesson: v.optional(v.picklist(lessons)),
    guided: v.optional(whole()),
    question: v.optional(question),
  }),
  v.check((deal) => isSound(deal)),
);

export const actionSchema: Schema<Action> = v.variant('type', [
  v.object({ type: v.literal('pick'), slot }),
  v.object({ type: v.picklist(['generate', 'undo', 'fifth', 'resign']) }),
  v.object({ type: v.literal('shuffle'), blind: v.optional(v.literal(true)) }),
  v.object({ type: v.literal('hint'), line: v.optional(solution), found }),
  v.object({ type: v.literal('rewind'), found, to: v.optional(whole()) }),
]);
