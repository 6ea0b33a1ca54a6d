import * as v from 'valibot';
import type { Schema } from '../../engine/parse.ts';
import { seedSchema, whole } from '../../engine/schema.ts';
import { canDraw } from './chunks.ts';
import { chunkKinds, displays, lessons, modes, orders, type Deal } from './deal.ts';
import { commands, type Action } from './rules.ts';

const chunkSchema = v.pipe(
  v.object({ kind: v.picklist(chunkKinds), size: whole() }),
  v.check(canDraw),
);
const numberSchema = v.pipe(v.array(chunkSchema), v.minLength(1), v.maxLength(10));
const msSchema = whole(100, 10_000);

export const dealSchema: Schema<Deal> = v.object({
  mode: v.picklist([...modes, 'station']),
  seed: seedSchema,
  relaxed: v.boolean(),
  pace: v.object({ leadMs: msSchema, digitMs: msSchema }),
  order: v.picklist(orders),
  display: v.picklist(displays),
  numbers: v.union([
    v.picklist(['growing', 'new']),
    v.pipe(v.array(numberSchema), v.minLength(3), v.maxLength(6)),
  ]),
  lesson: v.exactOptional(v.picklist(lessons)),
});

export const actionSchema: Schema<Action> = v.picklist([...commands, ...Array(10).keys()]);
