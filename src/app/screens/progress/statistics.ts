// What Progress works out from results. It deals in ids and numbers, and leaves the words to others.
import { starsOf, type Scoring } from '../../../engine/contract/mode.ts';
import type { MessageKey } from '../../../messages/phrase.ts';
import type { Result } from '../../../storage/records.ts';
import { oldestFirst } from '../../../storage/results/order.ts';
import { isDaily } from '../../round/origins/daily.ts';
import { kindOf, originKinds } from '../../round/origins/index.ts';

/** How many results a chart shows. */
const CHARTED = 30;

/** A mode, or the heading of an origin or of the modes that are not on the menu. */
type GroupId = `mode/${string}` | MessageKey;

export const isMode = (id: GroupId): id is `mode/${string}` => id.startsWith('mode/');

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
    ...originKinds.flatMap(({ heading }) => heading ?? []),
    'mode.other',
  ];
  const groups = new Map(ids.map((id) => [id, [] as Result[]]));
  for (const result of oldestFirst(results)) {
    const { origin, variant } = result;
    const id: GroupId = kindOf(origin).heading ?? `mode/${variant}`;
    (groups.get(id) ?? groups.get('mode.other'))!.push(result);
  }
  return [...groups]
    .filter(([, members]) => members.length)
    .map(([id, members]) => {
      const decided = members.filter(
        (one) => one.verdict !== 'ended' && !isBetweenPeople(one) && !one.practice,
      );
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
  const ranking = results.filter(
    (one) => !one.practice && game.modeOf(one.variant).rank(one, one.activeMs),
  );
  if (isMode(id) && ranking.length && !results[0]?.players) {
    return { of: 'figure', values: ranking.slice(-CHARTED).map((one) => game.trend.value(one)) };
  }
  const stars = results.flatMap((result) => starsOf(game, result) ?? []);
  return { of: 'stars', values: stars.slice(-CHARTED) };
}

/** The group that Progress charts for a game: of those with the most to show, the one played last. */
export function featuredGroup(game: Scoring, results: readonly Result[]): Group | undefined {
  const lastPlayed = (group: Group) => group.results.at(-1)!.order;
  const points = (group: Group) => Math.min(3, trendOf(game, group).values.length);
  return groupResults(game, results).sort(
    (a, b) => points(b) - points(a) || lastPlayed(b) - lastPlayed(a),
  )[0];
}

/** By `<date>/<game>`: the try that counts, which is the first one finished. */
export function firstTries(results: readonly Result[]): Map<string, Result> {
  const first = new Map<string, Result>();
  for (const result of oldestFirst(results)) {
    if (!isDaily(result.origin)) continue;
    const key = `${result.origin.date}/${result.game}`;
    if (!first.has(key)) first.set(key, result);
  }
  return first;
}

export const monthOf = (date: string): string => `${date.slice(0, 8)}01`;
