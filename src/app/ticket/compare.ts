// A player's result against a friend's.
import { personOf } from '../../engine/names.ts';
import type { Mode, Scoring } from '../../engine/mode.ts';
import type { Result, Score } from '../../storage/records.ts';
import { compareKeys, orderKey } from '../../storage/results/ranking.ts';

export interface Comparison {
  lead: 'ahead' | 'level' | 'behind';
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

export type HeadToHead = Record<Comparison['lead'], number>;

/** Counts a sender's challenges in these results, oldest first. Only the first answer to each counts. */
export function headToHead(
  sender: string,
  results: readonly Result[],
  scoringOf: (game: string) => Scoring | undefined,
): HeadToHead {
  const count = { ahead: 0, level: 0, behind: 0 };
  const answered = new Set<string>();
  for (const result of results) {
    const mode = scoringOf(result.game)?.modeOf(result.variant);
    for (const theirs of result.challenges) {
      const challenge = JSON.stringify([result.game, theirs.activeMs, theirs.facts]);
      if (!mode || personOf(theirs.name) !== personOf(sender) || answered.has(challenge)) continue;
      answered.add(challenge);
      count[compare(mode, result, theirs).lead]++;
    }
  }
  return count;
}
