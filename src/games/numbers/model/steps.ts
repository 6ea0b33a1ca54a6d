/** A finished round as a list of steps, one for each change of the board. */
import type { Move } from './cells.ts';
import type { Deal } from './deal.ts';
import { rules } from './rules.ts';
import type { Action, Change, Position } from './state.ts';

export interface Step {
  position: Position;
  /** The Generates used so far. */
  generates: number;
  /** How many of the round's actions lead here. */
  actions: number;
  /** What the player did to the board next. Null at the last step. */
  next: Change | null;
}

export function stepsOf(deal: Deal, actions: readonly Action[]): Step[] {
  let state = rules.start(deal);
  const steps: Step[] = [{ position: state.position, generates: 0, actions: 0, next: null }];
  for (const [index, action] of actions.entries()) {
    const { moves } = state.position;
    state = rules.step(state, action) ?? state;
    const { position, generates, change } = state;
    if (position.moves === moves) continue;
    steps.at(-1)!.next = change;
    steps.push({ position, generates, actions: index + 1, next: null });
  }
  return steps;
}

/** The pair or Generate that was played from a step. Null for a tool, and at the end. */
export const moveAt = ({ next }: Step): Move | null =>
  next?.type === 'pair' ? next.slots : next?.type === 'generate' ? 'generate' : null;

/** The steps that were not taken back, since the last Shuffle or Remove fifth. */
export function keptSteps(steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    while (kept.length > 0 && kept.at(-1)!.position.moves >= step.position.moves) kept.pop();
    kept.push(step);
  }
  const isBooster = ({ next }: Step) => next?.type === 'shuffle' || next?.type === 'fifth';
  return kept.slice(kept.findLastIndex(isBooster) + 1);
}
