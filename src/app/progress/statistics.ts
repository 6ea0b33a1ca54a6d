// What Progress works out from results. It deals in ids and numbers, and leaves the words to others.
import { starsOf, type Scoring } from '../../engine/mode.ts';
import { policyOf, type Origin } from '../../engine/origin.ts';
import type { Result } from '../../storage/records.ts';
import { oldestFirst } from '../../storage/results/ranking.ts';

/** How many results a chart shows. */
const CHARTED = 30;

/** A mode, an origin whose results do not rank, or `other` for a mode that is not on the menu. */
type GroupId = `mode/${string}` | Origin['kind'] | 'other';

export interface Group {
  id: GroupId;
  /** Oldest first. */
  results: Result[];
  /** Percent. Null where nothing is won or lost, and between two people, since neither is "you". */
  winRate: number | null;
  activeMs: number;
}

const isBetweenPeople = ({ players }: Result) => typeof players?.[1] === 'string';

export const timePlayed = (results: readonly Result[]): number =>
  results.reduce((sum, { activeMs }) => sum + activeMs, 0);

/** A game's results by mode, in the menu's order. Stations, stops and linked deals come after. */
export function groupResults(game: Scoring, results: readonly Result[]): Group[] {
  const ids: GroupId[] = [
    ...game.modes.map(({ id }) => `mode/${id}` as const),
    'station',
    'ride',
    'link',
    'other',
  ];
  const groups = new Map(ids.map((id) => [id, [] as Result[]]));
  for (const result of oldestFirst(results)) {
    const { origin, variant } = result;
    const id: GroupId = policyOf(origin).ranks ? `mode/${variant}` : origin.kind;
    (groups.get(id) ?? groups.get('other'))!.push(result);
  }
  return [...groups]
    .filter(([, members]) => members.length)
    .map(([id, members]) => {
      const decided = members.filter((one) => one.verdict !== 'ended' && !isBetweenPeople(one));
      const won = decided.filter(({ verdict }) => verdict === 'won');
      return {
        id,
        results: members,
        winRate: decided.length ? Math.round((100 * won.length) / decided.length) : null,
        activeMs: timePlayed(members),
      };
    });
}

export interface Trend {
  /** What is charted: the game's own figure, or stars where results cannot be compared by that. */
  of: 'figure' | 'stars';
  values: number[];
}

export function trendOf(game: Scoring, { id, results }: Group): Trend {
  const ranking = results.filter((one) => game.modeOf(one.variant).rank(one, one.activeMs));
  if (id.startsWith('mode/') && ranking.length && !results[0]?.players) {
    return { of: 'figure', values: ranking.slice(-CHARTED).map((one) => game.trend.value(one)) };
  }
  const stars = results.flatMap((result) => starsOf(game, result) ?? []);
  return { of: 'stars', values: stars.slice(-CHARTED) };
}

/** The group that Progress charts for a game: of those with the most to show, the one played last. */
export function featuredGroup(game: Scoring, results: readonly Result[]): Group | undefined {
  const lastPlayed = (group: Group) => group.results.at(-1)!.finishedAt;
  const points = (group: Group) => Math.min(3, trendOf(game, group).values.length);
  return groupResults(game, results).sort(
    (a, b) => points(b) - points(a) || lastPlayed(b) - lastPlayed(a),
  )[0];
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

/** The instant at which a date begins on this device. */
export const startOf = (date: string): number => new Date(`${date}T00:00`).getTime();

export const monthOf = (date: string): string => `${date.slice(0, 8)}01`;
