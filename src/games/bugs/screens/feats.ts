import type { Feat } from '../../../engine/contract/stamp.ts';
import { phrase } from '../../../messages/phrase.ts';
import { marksOf } from '../model/modes.ts';

/** The score that earns two stars. */
function heldOut(variant: 'swarm' | 'wild'): Pick<Feat, 'how' | 'variant' | 'holds'> {
  const [, score] = marksOf(variant).needs;
  return {
    variant,
    how: phrase('stamp.bugsScore', { score, variant }),
    holds: ({ facts }) => (facts.score ?? 0) >= score,
  };
}

export default [
  {
    ...heldOut('swarm'),
    name: 'stamp.basket',
    fill: 'M6 20h28l-4 16H10z',
    lines: 'M4 20h32M10 20c0-20 20-20 20 0M16 25l1 7M24 25l-1 7',
  },
  {
    ...heldOut('wild'),
    name: 'stamp.butterfly',
    fill: 'M18 20C10 4 1 8 4 17c1 3 4 4 7 5-8 8 2 16 7 4zM22 20c8-16 17-12 14-3-1 3-4 4-7 5 8 8-2 16-7 4z',
    lines: 'M20 14v16M20 14q-1-7-5-9M20 14q1-7 5-9',
  },
] satisfies Feat[];
