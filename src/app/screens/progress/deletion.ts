// What deleting a result would change, besides taking it off the lists.
import { starsOf, type Scoring } from '../../../engine/contract/mode.ts';
import type { Stamp } from '../../../engine/contract/stamp.ts';
import { isDated, stationOf } from '../../../engine/origin.ts';
import type { Streak } from '../../../engine/streak.ts';
import { phrase, type Label } from '../../../messages/phrase.ts';
import type { Result } from '../../../storage/records.ts';
import { placeOf } from '../../round/origins/index.ts';

interface Around {
  /** The game's results, oldest first, with the one in question. */
  history: readonly Result[];
  /** The streak as it is, and as it would be. */
  streaks: [Streak, Streak];
  /** Those that are held only because of it. */
  stamps: readonly Stamp[];
}

export function warningsFor(game: Scoring, result: Result, around: Around): Label[] {
  const { history, streaks, stamps } = around;
  const without = (results: readonly Result[]) => results.filter(({ id }) => id !== result.id);
  const warnings: Label[] = [];

  const [now, then] = streaks;
  if (then.days < now.days) {
    warnings.push(phrase('delete.streak', { before: now.days, after: then.days }));
  } else if (then.best < now.best) {
    warnings.push(phrase('delete.best', { before: now.best, after: then.best }));
  } else if (then.daysOff < now.daysOff) warnings.push('delete.dayOff');

  const { origin } = result;
  const tries = history.filter((other) => placeOf(other) === placeOf(result));
  const stars = (one: Result) => starsOf(game, one) ?? 0;
  const station = stationOf(origin);
  if (station) {
    const best = (results: readonly Result[]) => Math.max(0, ...results.map(stars));
    const [before, after] = [best(tries), best(without(tries))];
    if (after < before) warnings.push(phrase('delete.station', { station, before, after }));
  } else if (isDated(origin) && tries[0]?.id === result.id) {
    const [, next] = tries;
    warnings.push(
      next
        ? phrase('delete.nextTry', { kind: origin.kind, stars: stars(next) })
        : phrase('delete.daily', { kind: origin.kind }),
    );
  }
  // Only a deal with a date, or a friend's, is one that the player will be offered again.
  const comesAgain = !station && (isDated(origin) || result.challenges.length > 0);
  if (comesAgain && !result.assisted) warnings.push('delete.firstTry');
  return [
    ...warnings,
    ...stamps.map(({ name }) => phrase('delete.stamp', { name: { key: name } })),
  ];
}
