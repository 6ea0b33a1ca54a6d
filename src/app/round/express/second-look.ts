// Finds a position at which the player threw a star away on an earlier day.
import { dateOf } from '../../../engine/calendar.ts';
import { starsOf } from '../../../engine/contract/mode.ts';
import { actionsOf } from '../../../engine/replay.ts';
import type { Result } from '../../../storage/records.ts';
import { latestResults, logOf } from '../../../storage/results/queries.ts';
import { today } from '../../state/now.ts';
import type { Surroundings } from '../origins/kind.ts';
import { restore } from '../restore.ts';

/** How many of the latest results are looked through, and how many of those a solver is asked about. */
const MOST = { results: 100, solved: 4 };

/** The results in which no one move lost a star, so that they are not solved again. */
const blameless = new Set<string>();

const dayOf = ({ finishedAt, zone }: Pick<Result, 'finishedAt' | 'zone'>) =>
  dateOf({ at: finishedAt, zone });

async function positionIn({ game, store }: Surroundings, result: Result): Promise<unknown> {
  const { deal, rulesVersion } = result;
  const log = await logOf(store, result);
  if (!log || !rulesVersion) return null;
  try {
    const round = { options: {}, ...result, deal, rulesVersion, repeat: false, openedAt: 0 };
    const { save } = restore(game, { round, log });
    return await game.express.secondLook?.(save.round.deal, actionsOf(save.log));
  } catch {
    // An ordinary puzzle is served instead.
    return null;
  }
}

export async function findSecondLook(around: Surroundings) {
  const { entry, game, store } = around;
  if (!game.express.secondLook) return null;
  const [results, attempts] = await Promise.all([
    latestResults(store, entry.id, MOST.results),
    store.attempts.latest(entry.id, MOST.results),
  ]);
  // One that is solved does not return, and one that was missed waits for another day.
  const settled = attempts.filter((attempt) => attempt.stars || dayOf(attempt) === today());
  const candidates = results
    .map((result) => ({ result, look: result.dealKey ?? store.ranking.placeOf(result) }))
    .filter(({ result }) => result.variant !== 'second-look' && !blameless.has(result.id))
    .filter(({ result }) => dayOf(result) < today() && (starsOf(entry, result) ?? 3) < 3)
    .filter(({ look }) => !settled.some((attempt) => attempt.look === look));

  for (const { result, look } of candidates.toReversed().slice(0, MOST.solved)) {
    const deal = await positionIn(around, result);
    if (deal) return { deal, look };
    blameless.add(result.id);
  }
  return null;
}
