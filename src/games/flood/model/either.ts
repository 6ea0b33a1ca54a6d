// Flood as the app sees it: a deal is Solo's or a duel's, and each goes to its own rules.
import * as v from 'valibot';
import type { Ending } from '../../../engine/contract/mode.ts';
import type { Rules } from '../../../engine/contract/rules.ts';
import type { LinkPlay } from '../../../engine/contract/sharing.ts';
import type { Schema } from '../../../engine/parse.ts';
import { fromCode } from './duel/deal.ts';
import { duelCouldEnd } from './duel/endings.ts';
import { isDuelMode } from './duel/modes.ts';
import {
  duelRules,
  movesOf,
  seatAt,
  type Duel,
  type DuelAction,
  type DuelState,
} from './duel/rules.ts';
import { duelSchema } from './duel/schema.ts';
import { couldEnd } from './endings.ts';
import { rules, type Action, type Deal, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';

export type AnyDeal = Deal | Duel;
export type AnyState = State | DuelState;
export type AnyAction = Action | DuelAction;

export const isDuel = (deal: AnyDeal): deal is Duel => isDuelMode(deal.variant);

export const inDuel = (state: AnyState): state is DuelState => isDuel(state.deal);

export const eitherRules: Rules<AnyDeal, AnyState, AnyAction> = {
  start: (deal) => (isDuel(deal) ? duelRules.start(deal) : rules.start(deal)),
  step(state, action) {
    if (inDuel(state)) return action.type === 'hint' ? null : duelRules.step(state, action);
    return action.type === 'send' ? null : rules.step(state, action);
  },
  outcome: (state) => (inDuel(state) ? duelRules.outcome(state) : rules.outcome(state)),
  hasMoved: (state) => (inDuel(state) ? duelRules.hasMoved(state) : rules.hasMoved(state)),
};

export const eitherDeal: Schema<AnyDeal> = v.union([dealSchema, duelSchema]);

export const eitherAction: Schema<AnyAction> = v.union([
  actionSchema,
  v.object({ type: v.literal('send') }),
]);

export function eitherCouldEnd(ending: Ending, deal?: AnyDeal): boolean {
  if (deal) return isDuel(deal) ? duelCouldEnd(ending, deal) : couldEnd(ending, deal);
  return isDuelMode(ending.variant) ? duelCouldEnd(ending) : couldEnd(ending);
}

export const linkPlay: LinkPlay<Duel, DuelState, DuelAction> = {
  codeOf: ({ code }) => code!,
  fromCode,
  movesOf,
  isOwn: (deal, index) => seatAt(deal, index) === 0,
  play: (colour) => ({ type: 'paint', colour }),
  send: { type: 'send' },
};
