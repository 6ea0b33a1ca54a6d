// What a result adds to the record against friends.
import { stationOf } from '../../engine/origin.ts';
import { friendIdOf, type Sender } from '../../engine/rider.ts';
import type { Transaction } from '../database.ts';
import type { Lead, Result } from '../records.ts';
import type { Ranking } from '../results/ranking.ts';
import { compare } from './compare.ts';
import { putMeeting } from './meetings.ts';

const LEADS = { won: 'ahead', lost: 'behind', tied: 'level', ended: 'level' } as const;

function contestsOf(ranking: Ranking, result: Result): { sender: Sender; lead: Lead }[] {
  const { game, variant, origin, verdict, challenges } = result;
  const opponent = ranking.policyOf(origin).opponent?.(origin);
  if (opponent) return [{ sender: opponent, lead: LEADS[verdict] }];
  const mode = ranking.scoringOf(game)?.modeOf(variant);
  return challenges.flatMap((sender) =>
    mode ? { sender, lead: compare(mode, result, sender).lead } : [],
  );
}

/** Only the first contest with a friend on a deal counts, so both phones keep the same record. */
export async function recordContests(transaction: Transaction, ranking: Ranking, result: Result) {
  const { game, origin, dealKey, finishedAt: at } = result;
  const station = stationOf(origin);
  const on = station ? `${game}/line/${station}` : (dealKey ?? result.id);
  for (const { sender, lead } of contestsOf(ranking, result)) {
    const friend = friendIdOf(sender);
    if (!friend || (await transaction.objectStore('meetings').getKey([friend, on]))) continue;
    await putMeeting(transaction, { friend, on, lead, at });
    // A guest, or the sender of a link that an earlier release opened, has not been heard from.
    const friends = transaction.objectStore('friends');
    if (await friends.getKey(friend)) continue;
    await friends.put({ id: friend, changedAt: at, heardAt: at, name: sender.name });
  }
}

/** For results that come from an earlier format or a backup. They must come oldest first. */
export async function recordAllContests(
  transaction: Transaction,
  ranking: Ranking,
  results: readonly Result[],
) {
  for (const result of results) {
    if (result.challenges.length) await recordContests(transaction, ranking, result);
  }
}
