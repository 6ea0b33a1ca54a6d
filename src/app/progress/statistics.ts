import type { Scoring } from '../../engine/mode.ts';
import { t } from '../../messages/t.ts';
import type { Result } from '../../storage/records.ts';

/** The results of one game and option. */
export interface Group {
  label: string;
  /** Oldest first. */
  results: Result[];
  /** Percent, or null for a game that is neither won nor lost. */
  winRate: number | null;
  activeMs: number;
}

/** A game's results by variant, in the menu's order. Linked deals come last, in a group of their own. */
export function groupResults(game: Scoring, results: readonly Result[]): Group[] {
  const labels = new Map(game.modes.map(({ id, label }) => [id, t(label)]));
  const groups = new Map(
    [...labels.values(), 'Shared deals', 'Other'].map((label) => [label, [] as Result[]]),
  );
  for (const result of results.toSorted((a, b) => a.finishedAt - b.finishedAt)) {
    groups
      .get(
        result.origin.kind === 'link' ? 'Shared deals' : (labels.get(result.variant) ?? 'Other'),
      )!
      .push(result);
  }
  return [...groups]
    .filter(([, members]) => members.length)
    .map(([label, members]) => {
      const decided = members.filter(({ verdict }) => verdict !== 'ended');
      const won = decided.filter(({ verdict }) => verdict === 'won');
      return {
        label,
        results: members,
        winRate: decided.length ? Math.round((100 * won.length) / decided.length) : null,
        activeMs: members.reduce((sum, { activeMs }) => sum + activeMs, 0),
      };
    });
}

/** By `<date>/<game>`: the try that counts, which is the first one finished. */
export function firstTries(results: readonly Result[]): Map<string, Result> {
  const first = new Map<string, Result>();
  for (const result of results) {
    if (result.origin.kind !== 'daily') continue;
    const key = `${result.origin.date}/${result.game}`;
    if (result.finishedAt < (first.get(key)?.finishedAt ?? Infinity)) first.set(key, result);
  }
  return first;
}
