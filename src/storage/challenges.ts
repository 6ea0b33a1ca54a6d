import { friendIdOf } from '../engine/rider.ts';
import type { Score } from './records.ts';

function identityOf(score: Score): string {
  const { verdict, facts, assisted, activeMs } = score;
  const figures = Object.entries(facts).sort();
  return JSON.stringify([friendIdOf(score), verdict, figures, assisted, activeMs]);
}

/** Both lists as one. A link that is opened twice is one challenge, with its moves if either had them. */
export function withChallenges(known: readonly Score[], more: readonly Score[]): Score[] {
  const scores = new Map<string, Score>();
  for (const score of [...known, ...more]) {
    const identity = identityOf(score);
    scores.set(identity, { ...scores.get(identity), ...score });
  }
  return [...scores.values()];
}
