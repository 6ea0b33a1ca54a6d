import * as v from 'valibot';
import type { Schema } from '../../../engine/parse.ts';
import { nameSchema, pairOf, seedSchema, whole } from '../../../engine/schema.ts';
import { strengths } from './habit.ts';
import { decks, EXPRESS, lessons, rowsOf, type Deal } from './deal.ts';
import { FACES } from './faces.ts';
import { rivalIds } from './rivals.ts';
import type { Action } from './rules.ts';

export const MOST_ACROSS = 10;
const MOST_BEATS = 240;

const tileSchema = whole(0, MOST_ACROSS * MOST_ACROSS - 1);
const seatSchema = v.picklist([0, 1]);

const habitSchema = v.object({
  span: v.optional(whole(1)),
  notes: v.optional(v.picklist(['colour', 'digit'])),
  places: v.optional(v.array(tileSchema)),
  turnedBy: v.optional(seatSchema),
  dozes: v.optional(v.boolean()),
  holdsBack: v.optional(v.boolean()),
});

const matchSchema = v.pipe(
  v.object({
    opponent: v.picklist(['two', ...strengths, ...rivalIds]),
    habit: v.nullable(habitSchema),
    players: v.nullable(v.strictTuple([nameSchema, v.nullable(nameSchema)])),
    starter: seatSchema,
  }),
  v.check(({ opponent, habit }) => (opponent === 'two') === (habit === null)),
);

const isRectangle = (deal: Deal) => Number.isInteger(rowsOf(deal)) && rowsOf(deal) <= MOST_ACROSS;

/** A tile without enough twins could never be cleared. */
export function canBeCleared({ tiles, matchSize }: Deal): boolean {
  const faces = tiles.filter((face) => face !== null);
  const copies = (face: number) => faces.filter((other) => other === face).length;
  return faces.length > 0 && faces.every((face) => copies(face) % matchSize === 0);
}

const glimpsesTiles = ({ tiles, glimpse }: Deal) =>
  !glimpse ||
  glimpse.tiles.every(
    (tile, at) => Number.isInteger(tiles[tile]) && glimpse.tiles.indexOf(tile) === at,
  );

/** A deal that would stand on a size's leaderboard has that many tiles. */
const fitsItsSize = ({ variant, tiles, columns }: Deal) =>
  !Number(variant) || (Number(variant) === columns && tiles.length === columns * columns);

/** An Express puzzle, and no other deal, has a mark for each star, and each is tighter than the last. */
const hasItsMarks = ({ variant, marks, mostSlips }: Deal) =>
  mostSlips === undefined
    ? variant !== EXPRESS
    : variant === EXPRESS && marks !== null && mostSlips > marks[0] && marks[0] > marks[1];

export const dealSchema: Schema<Deal> = v.pipe(
  v.object({
    seed: seedSchema,
    variant: v.string(),
    columns: whole(1, MOST_ACROSS),
    tiles: v.array(v.nullable(whole(0, FACES - 1))),
    matchSize: v.picklist([2, 3]),
    deck: v.picklist(decks),
    glimpse: v.nullable(
      v.object({ tiles: v.pipe(v.array(tileSchema), v.nonEmpty()), beats: whole(1, MOST_BEATS) }),
    ),
    match: v.nullable(matchSchema),
    marks: v.nullable(pairOf(whole())),
    mostSlips: v.optional(whole()),
    lesson: v.nullable(v.picklist(lessons)),
  }),
  v.check((deal: Deal) =>
    [isRectangle, canBeCleared, glimpsesTiles, fitsItsSize, hasItsMarks].every((holds) =>
      holds(deal),
    ),
  ),
);

export const actionSchema: Schema<Action> = v.variant('type', [
  v.object({ type: v.picklist(['pick', 'computer']), tile: tileSchema }),
  v.object({ type: v.picklist(['hide', 'concede', 'look', 'peek']) }),
]);
