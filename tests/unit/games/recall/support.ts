import fc from 'fast-check';
import { expect } from 'vitest';
import { advance } from '../../../../src/engine/replay.ts';
import { rules } from '../../../../src/games/recall/model/rules.ts';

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

/** From a showing, to its marked answer. */
export function answer(state, right = true) {
  const digits = rightDigits(state);
  return play(state, 'hide', ...(right ? digits : digits.with(0, (digits[0] + 1) % 10)), 'submit');
}

/** Gives each answer rightly or wrongly. Returns the last state, and each number. */
export function sit(deal, rights = [true, true, true]) {
  let state = rules.start(deal);
  const asked = rights.map((right) => (state = answer(play(state, 'show'), right)).number);
  return { state, asked };
}
