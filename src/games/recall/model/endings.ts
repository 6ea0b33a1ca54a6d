import type { Ending } from '../../../engine/contract/mode.ts';
import { modes, questionsIn, type Deal } from './deal.ts';
import { setStars } from './marks.ts';

export function couldEnd({ variant, verdict, facts }: Ending, deal?: Deal): boolean {
  if (modes.some((mode) => mode === variant)) return verdict === 'ended';
  const { right = 0, asked } = facts;
  if (asked !== undefined && (right > asked || (deal && asked !== questionsIn(deal)))) return false;
  return verdict === (setStars(variant, facts) ? 'won' : 'lost');
}
