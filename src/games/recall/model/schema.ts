import * as v from 'valibot';
import type { Schema } from '../../../engine/parse.ts';
import { seedSchema, whole } from '../../../engine/schema.ts';
import { canDraw } from './chunks.ts';
import {
  chunkKinds,
  displays,
  lessons,
  listings,
  modes,
  orders,
  questionsOn,
  timetableOf,
  type Deal,
} from './deal.ts';
import { commands, type Action } from './rules.ts';

export const MOST = { turns: 6, chunks: 10, trains: 6, questions: 12, ms: 10_000 };

const chunkSchema = v.pipe(
  v.object({ kind: v.picklist(chunkKinds), size: whole() }),
  v.check(canDraw),
);
const numberSchema = v.pipe(v.array(chunkSchema), v.minLength(1), v.maxLength(MOST.chunks));
const msSchema = whole(100, MOST.ms);

const boardSchema = v.pipe(
  v.object({ trains: whole(2, MOST.trains), asked: whole(1) }),
  v.check(({ trains, asked }) => asked <= trains),
);
const timetableSchema = v.pipe(
  v.object({
    listing: v.picklist(listings),
    asks: v.picklist(['number', 'place']),
    change: v.boolean(),
    boards: v.pipe(v.array(boardSchema), v.maxLength(MOST.turns)),
  }),
  v.check((timetable) => questionsOn(timetable) >= 3 && questionsOn(timetable) <= MOST.questions),
);

/** A board of departures shows whole or a train at a time, and has no digits to reorder. */
const suitsItsTimetable = (deal: Deal) =>
  !timetableOf(deal) || (deal.order === 'shown' && ['grouped', 'beats'].includes(deal.display));

export const dealSchema: Schema<Deal> = v.pipe(
  v.object({
    mode: v.picklist([...modes, 'station', 'express']),
    seed: seedSchema,
    relaxed: v.boolean(),
    pace: v.object({ leadMs: msSchema, digitMs: msSchema }),
    order: v.picklist(orders),
    display: v.picklist(displays),
    numbers: v.union([
      v.picklist(['growing', 'new']),
      v.pipe(v.array(numberSchema), v.minLength(3), v.maxLength(MOST.turns)),
      timetableSchema,
    ]),
    lesson: v.exactOptional(v.picklist(lessons)),
  }),
  v.check(suitsItsTimetable),
);

export const actionSchema: Schema<Action> = v.picklist([...commands, ...Array(10).keys()]);
