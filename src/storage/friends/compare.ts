// A player's result against a friend's.
import type { Mode } from '../../engine/contract/mode.ts';
import type { Lead, Score } from '../records.ts';
import { compareKeys, orderKey } from '../results/ranking.ts';

export interface Comparison {
  lead: Lead;
  /** What decides it, where the figures alone would not show that. */
  by: 'figures' | 'time' | 'help';
}

/** Times are shown to the second, so a smaller difference decides nothing. */
const shownMs = ({ activeMs }: Score) => activeMs - (activeMs % 1000);

export function compare(mode: Mode, mine: Score, theirs: Score): Comparison {
  const order = (msOf: (score: Score) => number) =>
    compareKeys(orderKey(mode, theirs, msOf(theirs)), orderKey(mode, mine, msOf(mine)));
  const lead = order(shownMs);
  if (!lead) return { lead: 'level', by: 'figures' };
  const bothRank = [mine, theirs].every((score) => mode.rank(score, 0));
  const byFigures = order(() => 0) ? 'figures' : 'time';
  return {
    lead: lead > 0 ? 'ahead' : 'behind',
    by: bothRank && mine.assisted !== theirs.assisted ? 'help' : byFigures,
  };
}
