import type { Rules } from './contract/rules.ts';
import { Refusal } from './refusal.ts';

/** One record of a round's log. */
export interface Entry<Action = unknown> {
  /** Null marks an interruption. */
  action: Action | null;
  /** How long the board had been in play at this point. */
  activeMs: number;
}

/** The state after one action or interruption, or null when it is not allowed. */
export function advance<Deal, State, Action>(
  rules: Rules<Deal, State, Action>,
  state: State,
  action: Action | null,
): State | null {
  if (rules.outcome(state)) return null;
  if (action === null) return rules.interrupt ? rules.interrupt(state) : state;
  return rules.step(state, action);
}

/** Rebuilds a round from its deal and log, refusing a log that the rules would not have made. */
export function replay<Deal, State, Action>(
  rules: Rules<Deal, State, Action>,
  deal: Deal,
  log: readonly Pick<Entry<Action>, 'action'>[],
): State {
  let state = rules.start(deal);
  for (const [index, { action }] of log.entries()) {
    const next = advance(rules, state, action);
    if (next === null) throw new Refusal('save.againstRules', { move: index + 1 });
    state = next;
  }
  return state;
}

/** A log's actions, without the interruptions. */
export const actionsOf = (log: readonly Entry[]): unknown[] =>
  log.map(({ action }) => action).filter((action) => action !== null);
