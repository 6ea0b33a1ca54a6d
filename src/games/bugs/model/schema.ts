import * as v from 'valibot';
import type { Schema } from '../../../engine/parse.ts';
import { pairOf, recordOf, seedSchema, whole } from '../../../engine/schema.ts';
import { bugKinds } from './creatures.ts';
import { lessons, SECOND, settings, type Deal } from './deal.ts';
import { EXPRESS, levels, MAX_MULTIPLIER, STATION } from './levels.ts';
import { MAX_BUGS } from './state.ts';
import { foodKinds, HEIGHT, WIDTH } from './table.ts';

/** The most ticks in one action. The board saves about every half second, well inside it. */
const MAX_WAIT = 2 * SECOND;

const MAX_SECONDS = 600;

const kind = v.picklist(bugKinds);
const kinds = v.pipe(v.array(kind), v.maxLength(100));
const mix = v.pipe(kinds, v.nonEmpty());
const ticks = whole(1, MAX_SECONDS * SECOND);
const x = whole(0, WIDTH);
const y = whole(0, HEIGHT);

const waves = v.variant('type', [
  v.object({
    type: v.literal('trickle'),
    mix,
    gap: v.pipe(
      pairOf(ticks),
      v.check(([least, most]) => least <= most),
    ),
  }),
  v.object({
    type: v.literal('swarm'),
    mix,
    rush: ticks,
    lull: ticks,
    size: v.object({ base: whole(1, 100), step: whole(0, 100), ease: whole(1, 100) }),
    newcomers: kinds,
  }),
  v.object({
    type: v.literal('composed'),
    arrivals: v.pipe(v.array(v.strictTuple([ticks, kind, x, y])), v.nonEmpty(), v.maxLength(2000)),
  }),
]);

export const dealSchema: Schema<Deal> = v.object({
  level: v.picklist([...levels, STATION, EXPRESS]),
  seed: seedSchema,
  seconds: v.nullable(whole(1, MAX_SECONDS)),
  speeds: recordOf(kind, whole(10, 600)),
  waves,
  plates: v.pipe(v.array(v.object({ x, y })), v.length(foodKinds.length)),
  topMultiplier: whole(1, MAX_MULTIPLIER),
  swatter: v.optional(whole(1, 100)),
  setting: v.picklist(settings),
  lesson: v.optional(v.picklist(lessons)),
  relaxed: v.optional(v.boolean()),
});

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('wait'), ticks: whole(1, MAX_WAIT) }),
  v.object({
    type: v.literal('squash'),
    ids: v.pipe(v.array(whole()), v.maxLength(MAX_BUGS)),
  }),
  v.object({ type: v.picklist(['miss', 'swat', 'relax']) }),
]);
