import { answerOf } from '../../../src/games/recall/model/rules.ts';
import { oneOf } from './one-of.ts';

export function recall(state, random) {
  if (state.phase !== 'answering') return oneOf(random, ['show', 'hide']);
  const digit = answerOf(state)[state.typed.length];
  if (digit === undefined) return oneOf(random, ['submit', 'submit', 'delete']);
  return random(0, 99) ? Number(digit) : random(0, 9);
}
