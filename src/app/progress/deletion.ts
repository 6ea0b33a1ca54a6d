// What deleting a result would change, besides taking it off the lists.
import type { Moment } from '../../engine/calendar.ts';
import { streak } from '../../engine/daily.ts';
import { starsOf, type Scoring } from '../../engine/mode.ts';
import { placeOf, streakDays } from '../../engine/origin.ts';
import { phrase, type Label } from '../../messages/phrase.ts';
import type { Result } from '../../storage/records.ts';

interface Around {
  /** The game's results, oldest first, with the one in question. */
  history: readonly Result[];
  /** The dailies of all games. */
  dailies: readonly Result[];
  now: Moment;
}

export function warningsFor(
  game: Scoring,
  result: Result,
  { history, dailies, now }: Around,
): Label[] {
  const without = (results: readonly Result[]) => results.filter(({ id }) => id !== result.id);
  const warnings: Label[] = [];

  const days = (results: readonly Result[]) => streak(streakDays(results), now).length;
  const [before, after] = [days(dailies), days(without(dailies))];
  if (after < before) warnings.push(phrase('pages.delete.streak', { before, after }));

  const { origin } = result;
  const tries = history.filter((other) => placeOf(other) === placeOf(result));
  const stars = (one: Result) => starsOf(game, one) ?? 0;
  if (origin.kind === 'station') {
    const best = (results: readonly Result[]) => Math.max(0, ...results.map(stars));
    const [before, after] = [best(tries), best(without(tries))];
    const station = origin.number;
    if (after < before) warnings.push(phrase('pages.delete.station', { station, before, after }));
  } else if (origin.kind === 'daily' && tries[0]?.id === result.id) {
    const [, next] = tries;
    warnings.push(
      next ? phrase('pages.delete.nextTry', { stars: stars(next) }) : 'pages.delete.daily',
    );
  }
  return warnings;
}
