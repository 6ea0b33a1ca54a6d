// One row for each first try in Express, with the rating that it led to, so that the present rating
// is one read away. The rows can be made again at any time, from the results and the tombstones.
import { unwrap } from 'idb';
import * as v from 'valibot';
import { starsOf } from '../../engine/contract/mode.ts';
import { read } from '../../engine/parse.ts';
import { isProvisional, rate, UNRATED, type Rating } from '../../engine/rating.ts';
import { whole } from '../../engine/schema.ts';
import { paceIn, startingWith, type Transaction } from '../database.ts';
import { attemptSchema, type Attempt, type Deleted, type Result } from '../records.ts';
import { oldestFirst } from './order.ts';
import type { Ranking } from './ranking.ts';

export interface Standing {
  rating: Rating;
  /** How many puzzles have been tried, second looks included. */
  tried: number;
  /** The highest that the rating has been since it settled, or 0 before then. */
  peak: number;
}

export const UNTRIED: Standing = { rating: UNRATED, tried: 0, peak: 0 };

export const ratedSchema = v.object({
  ...attemptSchema.entries,
  before: whole(),
  rating: v.object({ points: whole(), count: whole() }),
  tried: whole(),
  peak: whole(),
});

/** An attempt, with the rating's points before it and the standing after it. */
export type Rated = v.InferOutput<typeof ratedSchema>;

export function rated({ rating, tried, peak }: Standing, attempt: Attempt): Rated {
  const { difficulty, stars } = attempt;
  const after = difficulty === undefined ? rating : rate(rating, difficulty, stars);
  return {
    ...attempt,
    before: rating.points,
    rating: after,
    tried: tried + 1,
    peak: isProvisional(after) ? 0 : Math.max(peak, after.points),
  };
}

export function attemptOf(ranking: Ranking, result: Result): Attempt | undefined {
  const { id, game, origin, finishedAt, zone, order, activeMs: ms } = result;
  const trial = ranking.policyOf(origin).trial?.(origin);
  const scoring = ranking.scoringOf(game);
  if (!trial || !scoring) return undefined;
  return { id, game, finishedAt, zone, order, ...trial, stars: starsOf(scoring, result) ?? 0, ms };
}

/** Adds the latest attempt of all. A round has one row, however many devices finished it. */
export async function addAttempt(transaction: Transaction, attempt: Attempt) {
  const ratings = transaction.objectStore('ratings');
  if (await ratings.index('id').getKey(attempt.id)) return;
  const last = await ratings.openCursor(startingWith(attempt.game), 'prev');
  const standing = last ? read(ratedSchema, last.value) : UNTRIED;
  // A damaged row is left for the next read, which has everything counted again.
  if (standing) await ratings.add(rated(standing, attempt));
}

/** Without the part that `endingId` adds. */
const roundIdOf = ({ id }: Attempt) => id.split('_')[0]!;

export async function rateAgain(
  transaction: Transaction,
  ranking: Ranking,
  results: readonly Result[],
  deleted: readonly Deleted[],
) {
  const pace = paceIn(transaction);
  const attempts = [
    ...(await pace.map(results, (result) => attemptOf(ranking, result))),
    ...deleted.map(({ id, game, finishedAt, order, attempt }) => {
      return attempt && { id, game, finishedAt, order, ...attempt };
    }),
  ].filter((attempt) => attempt !== undefined);

  const ratings = unwrap(transaction).objectStore('ratings');
  ratings.clear();
  const standings = new Map<string, Standing>();
  const counted = new Set<string>();
  await pace.map(oldestFirst(attempts), (attempt) => {
    if (counted.has(roundIdOf(attempt))) return;
    counted.add(roundIdOf(attempt));
    const row = rated(standings.get(attempt.game) ?? UNTRIED, attempt);
    standings.set(attempt.game, row);
    ratings.put(row);
  });
}
