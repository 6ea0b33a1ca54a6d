import * as v from '../../engine/parse.ts';
import { seedSchema } from '../../engine/schema.ts';
import { commands, modes, type Action, type Deal } from './rules.ts';

export const dealSchema: v.Schema<Deal> = v.object({
  mode: v.oneOf(...modes),
  seed: seedSchema,
  relaxed: v.boolean,
});

export const actionSchema: v.Schema<Action> = v.oneOf<Action>(...commands, ...Array(10).keys());
