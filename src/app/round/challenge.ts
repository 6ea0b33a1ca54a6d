// Takes in the friend's result that a board's link brings.
import { stationOf } from '../../engine/origin.ts';
import { Refusal } from '../../engine/refusal.ts';
import { withChallenges } from '../../storage/challenges.ts';
import type { Result, Round, Score } from '../../storage/records.ts';
import { checkScore } from '../sharing/check.ts';
import { isSameScore, readChallenge, type Claim } from '../sharing/read.ts';
import { notices } from '../shell/notices.svelte.ts';
import type { Route } from '../shell/routes.ts';
import { isOwnRider } from '../state/rider.ts';
import { dealKeyOf } from './ending.ts';
import { kindOf } from './origins/index.ts';
import type { Surroundings } from './origins/kind.ts';

type Dealt = Pick<Round, 'game' | 'origin' | 'deal'>;

export interface Received {
  /** The friend's result, unless it was refused or is the player's own. */
  challenges: Score[];
  /** The player's result that it answers, or that it is. */
  answered?: Result;
  /** The first try at the deal, where playing it again could only be assisted. */
  first?: Result;
}

/** A result that is refused gets a notice, and does not keep the deal from being played. */
export function reportRefusal(error: unknown): null {
  if (!(error instanceof Refusal)) throw error;
  notices.add({ text: error.reason, passing: true });
  return null;
}

export function claimIn({ origin, game, query }: Route): Claim | null {
  try {
    return origin!.takesChallenge ? readChallenge(game!, query) : null;
  } catch (error) {
    return reportRefusal(error);
  }
}

async function checked({ seed, ...score }: Claim, dealt: Dealt, { entry, game }: Surroundings) {
  const station = stationOf(dealt.origin);
  if (station && seed !== undefined && game.dealer.seedOf) {
    score.deal = await (await entry.line.load()).default.deal(station, seed);
  }
  checkScore(game, score.deal ?? dealt.deal, score);
  return score;
}

async function triesAt(dealt: Dealt, { game, store }: Surroundings): Promise<Result[]> {
  const [station, key] = [stationOf(dealt.origin), dealKeyOf(game, dealt)];
  if (station) return store.results.atStation(dealt.game, station);
  const variant = game.variantOfDeal(dealt.deal);
  return key ? (await store.results.ofDeal(key)).filter((one) => one.variant === variant) : [];
}

export async function receive(claim: Claim, dealt: Dealt, around: Surroundings): Promise<Received> {
  const { entry, game, store } = around;
  const [score, tries] = await Promise.all([
    checked(claim, dealt, around).catch(reportRefusal),
    triesAt(dealt, around),
  ]);
  if (!score) return { challenges: [] };

  const { fixed } = entry.modeOf(game.variantOfDeal(dealt.deal));
  const first = kindOf(dealt.origin).secondTry === 'assisted' && !fixed ? tries[0] : undefined;
  const same = tries.find((result) => isSameScore(score, result));
  // A link from an earlier release has no rider id, and is known by its time to the millisecond.
  if (score.rider ? isOwnRider(score.rider) : same)
    return { challenges: [], answered: same, first };

  store.friends.hear(score);
  const holdsIt = ({ challenges }: Result) =>
    withChallenges(challenges, [score]).length === challenges.length;
  const sent = tries.filter(({ sentAt }) => sentAt).sort((a, b) => a.sentAt! - b.sentAt!);
  return { challenges: [score], answered: tries.find(holdsIt) ?? sent.at(-1), first };
}
