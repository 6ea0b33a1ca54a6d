import fc from 'fast-check';
import { expect } from 'vitest';
import { advance } from '../../../../src/engine/replay.ts';
import { rules } from '../../../../src/games/recall/rules.ts';

export const seeds = fc.integer({ min: 0, max: 0xffffffff });

/** Null is an interruption. Every action must be allowed. */
export const play = (state, ...actions) =>
  actions.reduce(
    (before, action) => advance(rules, before, action) ?? expect.fail(`${action} was refused`),
    state,
  );

/** Worked out here, and not by the rules under test. */
export function rightDigits({ deal, number }) {
  const digits = [...number].map(Number);
  if (deal.order === 'sorted') return digits.sort((a, b) => a - b);
  return deal.order === 'reversed' ? digits.reverse() : digits;
}
