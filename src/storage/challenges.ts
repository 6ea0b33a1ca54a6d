import { personOf } from '../engine/names.ts';
import type { Score } from './records.ts';

const identityOf = ({ name, verdict, facts, assisted, activeMs }: Score) =>
  JSON.stringify([personOf(name), verdict, Object.entries(facts).sort(), assisted, activeMs]);

/** Both lists as one. A link that is opened twice is one challenge. */
export const withChallenges = (known: readonly Score[], more: readonly Score[]): Score[] => [
  ...new Map([...known, ...more].map((score) => [identityOf(score), score])).values(),
];
