// Whether a well-formed record could have come from play. Each check throws a `Refusal` if not.
import type { Game } from '../../engine/contract/game.ts';
import type { Outcome } from '../../engine/contract/rules.ts';
import { isDated } from '../../engine/origin.ts';
import { read } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import { rideGames } from '../../engine/ride.ts';
import type { Pace } from '../../platform/pace.ts';
import type { Finished, RideNote, Round, Save } from '../../storage/records.ts';
import { activeMsOf } from '../round/ending.ts';
import { kindOf } from '../round/origins/index.ts';
import { BadMove, readDeal, restore, restoring, type Restored } from '../round/restore.ts';
import { rideDate } from '../round/ride.ts';
import { findGame } from '../shell/catalogue.ts';

/** How much an import replays of its paused rounds, and as much again of its results. */
const REPLAY_BUDGET = { moves: 200_000, ticks: 1_000_000 };

/** A time outside these was written in some other unit than milliseconds. */
const [EARLIEST, LATEST] = [Date.UTC(2000, 0), Date.UTC(2200, 0)];

/** Replays logs until its budget is spent. */
export class Replayer {
  #left = { ...REPLAY_BUDGET };
  #pace: Pace;

  constructor(pace: Pace) {
    this.#pace = pace.part(0);
  }

  /** Null where the log is too long for what is left. */
  async replay(game: Game, { round, log }: Save): Promise<Restored | null> {
    if (log.length > this.#left.moves) return null;
    const ticks = game.ticks
      ? await this.#pace.map(log, ({ action }) => ticksOf(game, action))
      : [];
    const allTicks = ticks.reduce((sum, more) => sum + more, 0);
    if (allTicks > this.#left.ticks) return null;
    this.#left.moves -= log.length;
    this.#left.ticks -= allTicks;
    return this.#pace.run(restoring(game, { round, log }));
  }
}

function ticksOf(game: Game, stored: unknown): number {
  const action = read(game.actionSchema, stored);
  return action === null ? 0 : (game.ticks?.(action) ?? 0);
}

function checkOrigin({ game, variant, origin }: Pick<Round, 'game' | 'variant' | 'origin'>) {
  const [kind, entry] = [kindOf(origin), findGame(game)!];
  if (!kind.opponent !== !entry.modeOf(variant).byLink) throw new Refusal('import.impossible');
  kind.checkExists?.(origin, entry);
}

/** A round that is beyond the budget has its moves checked when it is opened. */
export async function checkRound(game: Game, save: Save, replayer: Replayer): Promise<void> {
  checkOrigin(save.round);
  if (!(await replayer.replay(game, save))) restore(game, { round: save.round, log: [] });
}

/** Either may lack facts, and marks, that only some releases record. */
function isOutcomeOf(result: Outcome, played: Outcome): boolean {
  return (
    result.verdict === played.verdict &&
    (result.assisted || !played.assisted) &&
    Object.entries(played.facts).every(
      ([fact, value]) => (result.facts[fact] ?? value) === value,
    ) &&
    (!result.marks || !played.marks || String(result.marks) === String(played.marks))
  );
}

/**
 * Gives the result without a deal or a log that is itself damaged, since its facts stand without
 * them. One from newer rules is checked as if it had neither, and keeps both.
 */
export async function checkResult(
  game: Game,
  result: Finished,
  replayer: Replayer,
): Promise<Finished> {
  const { deal: stored, log, ...facts } = result;
  const { origin, finishedAt, order, rulesVersion } = result;
  const times = [finishedAt, order, ...(isDated(origin) ? [origin.at] : [])];
  if (times.some((time) => time < EARLIEST || time > LATEST)) throw new Refusal('import.badTime');
  checkOrigin(result);
  const checkFacts = (deal?: unknown) => {
    if (!game.couldEnd(result, deal)) throw new Refusal('import.impossible');
  };
  if (stored === undefined || !rulesVersion || rulesVersion > game.rulesVersion) {
    checkFacts();
    return result;
  }

  const round = { options: {}, ...facts, deal: stored, rulesVersion, repeat: false, openedAt: 0 };
  const deal = soundDeal(game, round);
  if (deal === null) {
    checkFacts();
    return facts;
  }
  if (game.variantOfDeal(deal) !== result.variant) throw new Refusal('import.impossible');

  const withoutLog = { ...facts, deal: stored };
  let kept = result;
  try {
    const played = log && (await replayer.replay(game, { round, log }));
    const outcome = played && game.rules.outcome(played.state);
    if (outcome) {
      const activeMs = game.clockMs?.(played.state) ?? activeMsOf(played.save);
      if (isOutcomeOf(result, outcome) && result.activeMs >= activeMs) return result;
      throw new Refusal('import.againstLog');
    }
    // The log stops short of the end.
    if (played) kept = withoutLog;
  } catch (error) {
    if (!(error instanceof BadMove)) throw error;
    kept = withoutLog;
  }
  checkFacts(deal);
  return kept;
}

function soundDeal(game: Game, round: Round): unknown {
  try {
    return readDeal(game, { round, log: [] });
  } catch {
    return null;
  }
}

export function checkNote({ date, skipped, rivals }: RideNote): void {
  const games = rideGames(rideDate(date));
  const fits = rivals.every(({ stars }) => stars.length <= games.length);
  if (!fits || skipped.some((game) => !games.includes(game))) throw new Refusal('import.badStops');
}
