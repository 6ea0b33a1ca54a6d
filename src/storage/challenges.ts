import type { Score } from './records.ts';

/**
 * The same for names that differ only by case. Going through upper case joins ß with ss and ı with
 * i, and the last step drops the dot that İ leaves behind.
 */
export const personOf = (name: string): string =>
  name.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize();

const identityOf = ({ name, verdict, facts, assisted, activeMs }: Score) =>
  JSON.stringify([personOf(name), verdict, Object.entries(facts).sort(), assisted, activeMs]);

/** Both lists as one. A link that is opened twice is one challenge. */
export const withChallenges = (known: readonly Score[], more: readonly Score[]): Score[] => [
  ...new Map([...known, ...more].map((score) => [identityOf(score), score])).values(),
];
