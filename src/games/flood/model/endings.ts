import type { Ending } from '../../../engine/contract/mode.ts';
import type { Deal } from './rules.ts';

export function couldEnd({ variant, verdict, facts }: Ending, deal?: Deal): boolean {
  const { moves = 0, best = 0, left } = facts;
  if (variant === 'second-look') return moves === 1 && best === 1;
  const fitsDeal = !deal || (best === deal.solution.length && moves <= deal.par);
  // A loss comes at par, which is never under the optimum.
  return fitsDeal && moves >= best && verdict === (left ? 'lost' : 'won');
}
