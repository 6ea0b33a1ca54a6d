import type { Ending } from '../../../engine/contract/mode.ts';
import type { Deal } from './deal.ts';
import { foodKinds } from './table.ts';

export function couldEnd({ verdict, facts }: Ending, deal?: Deal): boolean {
  const { food = 0, seconds = 0 } = facts;
  if (food > foodKinds.length || seconds > (deal?.seconds ?? Infinity)) return false;
  // An endless round goes on until the last food is gone.
  const isEndless = deal ? deal.seconds === null : verdict === 'ended';
  return isEndless ? verdict === 'ended' && !food : verdict === (food ? 'won' : 'lost');
}
