import * as v from 'valibot';
import { type Schema } from '../../engine/parse.ts';
import { seedSchema } from '../../engine/schema.ts';
import { commands, modes, type Action, type Deal } from './rules.ts';

export const dealSchema: Schema<Deal> = v.object({
  mode: v.picklist(modes),
  seed: seedSchema,
  relaxed: v.boolean(),
});

export const actionSchema: Schema<Action> = v.picklist([...commands, ...Array(10).keys()]);
