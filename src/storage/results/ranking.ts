// How results are checked and ordered, and the index keys that follow from that. No database here.
import { dateOf } from '../../engine/calendar.ts';
import { starsOf, type Mode, type Scoring } from '../../engine/contract/mode.ts';
import type { Outcome } from '../../engine/contract/rules.ts';
import { stationOf, type Placed, type PolicyOf } from '../../engine/origin.ts';
import { read } from '../../engine/parse.ts';
import type { StoredResult } from '../layout.ts';
import { resultSchema, type Result, type Round } from '../records.ts';
import { playOfResult } from './days.ts';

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
  readonly policyOf: PolicyOf;

  constructor(scoringOf: ScoringOf, policyOf: PolicyOf) {
    this.scoringOf = scoringOf;
    this.policyOf = policyOf;
  }

  placeOf({ game, origin }: Placed): string {
    return this.policyOf(origin).place(game, origin);
  }

  /** Another round that is paused in this one's place. */
  occupantOf(round: Round, rounds: readonly Round[]): Round | undefined {
    const place = this.placeOf(round);
    return rounds.find((other) => other.id !== round.id && this.placeOf(other) === place);
  }

  /** Whether a result is compared with the others of its mode, as a win or as a loss. */
  competes({ origin, players, practice }: Result): boolean {
    return Boolean(this.policyOf(origin).ranks) && !players && !practice;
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
    const mode = this.competes(result) ? this.scoringOf(result.game)?.modeOf(result.variant) : null;
    const key = mode?.rank(result, result.activeMs);
    return key ? [Number(result.assisted), ...key, result.order] : null;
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
    const { game, variant, origin } = result;
    const rank = this.keyOf(result);
    const station = this.#stationKey(result);
    return {
      ...result,
      day: dateOf(playOfResult(result)),
      ...(rank && { rank: [game, variant, ...rank] }),
      ...(station && { station: [game, ...station] }),
      ...(this.policyOf(origin).ticket && { place: this.placeOf(result) }),
    };
  }

  #stationKey(result: Result): number[] | null {
    const { game, variant, origin, activeMs, order } = result;
    const scoring = this.scoringOf(game);
    const station = stationOf(origin);
    if (!station || !scoring) return null;
    const key = orderKey(scoring.modeOf(variant), result, activeMs);
    return [station, 3 - (starsOf(scoring, result) ?? 0), ...key, order];
  }
}
