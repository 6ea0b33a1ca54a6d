import * as v from 'valibot';
import { seedSchema } from '../../engine/schema.ts';
import { commands, modes, type Action, type Deal } from './rules.ts';

export const dealSchema: v.GenericSchema<unknown, Deal> = v.object({
  mode: v.picklist(modes),
  seed: seedSchema,
  relaxed: v.boolean(),
});

export const actionSchema: v.GenericSchema<unknown, Action> = v.picklist([
  ...commands,
  ...Array(10).keys(),
]);
