import { starsFor, type Mode, type Stars } from '../../../engine/contract/mode.ts';

export type Fact = 'score' | 'food';

/** The fact that stars go by, and how much of it one, two and three take. */
interface Marks {
  fact: Fact;
  needs: readonly [number, number, number];
}

const byFood: Marks = { fact: 'food', needs: [1, 3, 5] };

/** Each is under the median score of a simulated player: see docs/games/bugs.md. */
const byScore = new Map<string, Marks>([
  ['swarm', { fact: 'score', needs: [500, 2500, 7000] }],
  ['wild', { fact: 'score', needs: [800, 2000, 10_000] }],
]);

export const marksOf = (variant: string): Marks => byScore.get(variant) ?? byFood;

export function starsAt(variant: string, facts: Record<Fact, number>): Stars {
  const { fact, needs } = marksOf(variant);
  return starsFor(facts[fact] >= needs[0], facts[fact] >= needs[1], facts[fact] >= needs[2]);
}

function modeFor(id: string, label: Mode['label']): Mode<Fact> {
  return {
    id,
    label,
    timed: true,
    retry: 'fresh',
    rank: ({ facts }) => [-facts.score, -facts.food],
    stars: ({ facts }) => starsAt(id, facts),
  };
}

export const modes: Mode<Fact>[] = [
  modeFor('1', 'bugs.level1'),
  modeFor('2', 'bugs.level2'),
  { ...modeFor('swarm', 'bugs.swarm'), daily: true },
  modeFor('wild', 'bugs.wild'),
];

/** A station is about the food, so a loss does not rank, and the longer that it held out the better. */
export const station: Mode<Fact> = {
  ...modeFor('station', 'bugs.station'),
  retry: 'same',
  fixed: true,
  rank: ({ facts }) => (facts.food ? [-facts.food, -facts.score] : null),
  reach: ({ facts }) => [-(facts.seconds ?? 0)],
};

const express: Mode<Fact> = { ...station, id: 'express', label: 'express.name', fixed: false };

export const findMode = (id: string): Mode<Fact> =>
  [...modes, station, express].find((mode) => mode.id === id) ?? modeFor(id, 'mode.other');
