// How results are checked and ordered, and the index keys that follow from that. No database here.
import { starsOf, type Mode, type Scoring } from '../../engine/mode.ts';
import { placeOf, policyOf } from '../../engine/origin.ts';
import { read } from '../../engine/parse.ts';
import type { Outcome } from '../../engine/rules.ts';
import type { StoredResult } from '../database.ts';
import { resultSchema, type Result } from '../records.ts';

/** Undefined for a game that this version lacks. */
export type ScoringOf = (game: string) => Scoring | undefined;

/** The places on a leaderboard. */
export const LEADERBOARD = 10;

/** Orders two lists of numbers by their first difference. */
export function compareKeys(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((part, index) => part !== b[index]);
  return at < 0 ? 0 : a[at]! - b[at]!;
}

/** A sort key for any outcome: as on a leaderboard, and then the losses by how far they got. */
export function orderKey(mode: Mode, outcome: Outcome, activeMs: number): number[] {
  const rank = mode.rank(outcome, activeMs);
  return rank ? [0, Number(outcome.assisted), ...rank] : [1, ...(mode.reach?.(outcome) ?? [])];
}

export const oldestFirst = (results: readonly Result[]): Result[] =>
  results.toSorted((a, b) => a.finishedAt - b.finishedAt);

/** Whether a result is compared with the others of its mode, as a win or as a loss. */
export const competes = ({ origin, players }: Result): boolean =>
  policyOf(origin).ranks && !players;

/** The results that have a key, lowest key first. */
function sortedBy(results: readonly Result[], keyOf: (result: Result) => number[] | null) {
  return results
    .flatMap((result) => {
      const key = keyOf(result);
      return key ? [{ result, key }] : [];
    })
    .sort((a, b) => compareKeys(a.key, b.key))
    .map(({ result }) => result);
}

export class Ranking {
  readonly scoringOf: ScoringOf;

  constructor(scoringOf: ScoringOf) {
    this.scoringOf = scoringOf;
  }

  /** A record as a result, or null when it is damaged. A later version's game is let through. */
  parse(record: unknown): Result | null {
    const result = read(resultSchema, record);
    if (!result) return null;
    const needed = this.scoringOf(result.game)?.facts ?? [];
    const scores = [result, ...result.challenges];
    return scores.every(({ facts }) => needed.every((fact) => fact in facts)) ? result : null;
  }

  /** A result's sort key on its leaderboard, or null when it is on none. */
  keyOf(result: Result): number[] | null {
    const mode = competes(result) ? this.scoringOf(result.game)?.modeOf(result.variant) : null;
    const key = mode?.rank(result, result.activeMs);
    return key ? [Number(result.assisted), ...key, result.finishedAt] : null;
  }

  /** The results that rank, best first. */
  ranked(results: readonly Result[]): Result[] {
    return sortedBy(results, (result) => this.keyOf(result));
  }

  /** The results of stations, by number, and the best of each first. */
  byStation(results: readonly Result[]): Result[] {
    return sortedBy(results, (result) => this.#stationKey(result));
  }

  /** A result as it is stored. */
  recordOf(result: Result): StoredResult {
    const { game, variant, origin, challenges, finishedAt } = result;
    const rank = this.keyOf(result);
    const station = this.#stationKey(result);
    return {
      ...result,
      ...(rank && { rank: [game, variant, ...rank] }),
      ...(station && { station: [game, ...station] }),
      ...(policyOf(origin).ticket && { place: placeOf(result) }),
      ...(challenges.length > 0 && { challenged: finishedAt }),
    };
  }

  #stationKey(result: Result): number[] | null {
    const { game, variant, origin, activeMs, finishedAt } = result;
    const scoring = this.scoringOf(game);
    if (origin.kind !== 'station' || !scoring) return null;
    const key = orderKey(scoring.modeOf(variant), result, activeMs);
    return [origin.number, 3 - (starsOf(scoring, result) ?? 0), ...key, finishedAt];
  }
}
