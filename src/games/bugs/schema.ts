import * as v from 'valibot';
import { seedSchema, whole } from '../../engine/schema.ts';
import { levels, SECOND } from './levels.ts';
import { MAX_BUGS } from './rules.ts';

/** The most ticks in one action. The board saves about every half second, well inside it. */
export const MAX_WAIT = 2 * SECOND;

export const dealSchema = v.object({ level: v.picklist(levels), seed: seedSchema });

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('wait'), ticks: whole(1, MAX_WAIT) }),
  v.object({
    type: v.literal('squash'),
    ids: v.pipe(v.array(whole()), v.maxLength(MAX_BUGS)),
  }),
  v.object({ type: v.literal('miss') }),
]);
