import type { Ending, Stars } from '../../../../engine/contract/mode.ts';
import type { Prospect } from '../../../../engine/reach.ts';
import { landOf } from '../board.ts';
import { starsForBeating, strengthOf } from './modes.ts';
import { duelRules, type Duel, type DuelState } from './rules.ts';

/** Only a computer has stars to give. */
export function duelProspect(state: DuelState): Prospect | null {
  const strength = strengthOf(state.deal.variant);
  const verdict = duelRules.outcome(state)?.verdict ?? 'won';
  const stars: Stars = strength && verdict === 'won' ? starsForBeating(strength) : 0;
  return strength ? { stars, helped: false } : null;
}

export function duelCouldEnd({ verdict, facts }: Ending, deal?: Duel): boolean {
  const { cells = 0, against = 0, left = 0 } = facts;
  if (deal && cells + against + left !== landOf(deal.board).length) return false;
  return verdict === (cells > against ? 'won' : cells < against ? 'lost' : 'tied');
}
