import * as v from '../../engine/parse.ts';
import { seedSchema, whole } from '../../engine/schema.ts';
import { levels, SECOND } from './levels.ts';
import { MAX_BUGS } from './rules.ts';

/** The most ticks in one action. The board saves about every half second, well inside it. */
export const MAX_WAIT = 2 * SECOND;

export const dealSchema = v.object({ level: v.oneOf(...levels), seed: seedSchema });

export const actionSchema = v.union(
  v.object({ type: v.oneOf('wait'), ticks: whole(1, MAX_WAIT) }),
  v.object({
    type: v.oneOf('squash'),
    ids: v.where(v.array(whole()), (ids) => ids.length <= MAX_BUGS),
  }),
  v.object({ type: v.oneOf('miss') }),
);
