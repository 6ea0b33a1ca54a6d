// What deleting a result would change, besides taking it off the lists.
import { starsOf, type Scoring } from '../../engine/mode.ts';
import { isDated, placeOf } from '../../engine/origin.ts';
import type { Streak } from '../../engine/streak.ts';
import { phrase, type Label } from '../../messages/phrase.ts';
import type { Result } from '../../storage/records.ts';

interface Around {
  /** The game's results, oldest first, with the one in question. */
  history: readonly Result[];
  /** The streak as it is, and as it would be. */
  streaks: [Streak, Streak];
}

export function warningsFor(game: Scoring, result: Result, { history, streaks }: Around): Label[] {
  const without = (results: readonly Result[]) => results.filter(({ id }) => id !== result.id);
  const warnings: Label[] = [];

  const [now, then] = streaks;
  if (then.days < now.days) {
    warnings.push(phrase('pages.delete.streak', { before: now.days, after: then.days }));
  } else if (then.best < now.best) {
    warnings.push(phrase('pages.delete.best', { before: now.best, after: then.best }));
  } else if (then.daysOff < now.daysOff) warnings.push('pages.delete.dayOff');

  const { origin } = result;
  const tries = history.filter((other) => placeOf(other) === placeOf(result));
  const stars = (one: Result) => starsOf(game, one) ?? 0;
  if (origin.kind === 'station') {
    const best = (results: readonly Result[]) => Math.max(0, ...results.map(stars));
    const [before, after] = [best(tries), best(without(tries))];
    const station = origin.number;
    if (after < before) warnings.push(phrase('pages.delete.station', { station, before, after }));
  } else if (isDated(origin) && tries[0]?.id === result.id) {
    const [, next] = tries;
    warnings.push(
      next
        ? phrase('pages.delete.nextTry', { kind: origin.kind, stars: stars(next) })
        : phrase('pages.delete.daily', { kind: origin.kind }),
    );
  }
  return warnings;
}
