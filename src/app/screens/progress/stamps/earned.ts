// Which stamps are held. Nothing is stored: each is worked out from reads that do not grow with the
// number of results. Given `without`, they are worked out as if that result had never been.
import type { GameEntry } from '../../../../engine/contract/entry.ts';
import type { Feat, Stamp } from '../../../../engine/contract/stamp.ts';
import { stationOf } from '../../../../engine/origin.ts';
import { FIRST_RIDE, rideGames } from '../../../../engine/ride.ts';
import type { Result } from '../../../../storage/records.ts';
import { talliesOf } from '../../../../storage/results/queries.ts';
import { readDays } from '../../../../storage/results/read-days.ts';
import { catalogue, findGame } from '../../../shell/catalogue.ts';
import { today } from '../../../state/now.ts';
import { store } from '../../../state/store.svelte.ts';
import { readLines, readPeak } from '../achieved.ts';
import { countFinished } from '../postcards/painting.ts';
import { riddenOf, streakFrom } from '../streak/read.ts';
import { lineStamps, rankStamps, rideStamps } from './stamps.ts';

export interface Slot {
  stamp: Stamp;
  held: boolean;
  /** The game that it belongs to, if it is one game's. */
  entry?: GameEntry;
}

/** Given `unfinished`, as if the ride of that date had not reached its end. */
async function rideSlots(without?: Result, unfinished?: string): Promise<Slot[]> {
  const days = await readDays(store, without);
  const rides = {
    ridden: (await riddenOf(days)).filter(({ date }) => date !== unfinished),
    bestStreak: streakFrom(days).best,
    postcards: countFinished(days, today()),
    stops: rideGames(FIRST_RIDE).length,
  };
  return rideStamps.map((stamp) => ({ stamp, held: stamp.holds(rides) }));
}

async function lineSlots(without?: Result): Promise<Slot[]> {
  const lines = await readLines(without);
  return lineStamps.map((stamp) => ({ stamp, held: stamp.holds(lines) }));
}

async function rankSlots(without?: Result): Promise<Slot[]> {
  const peak = await readPeak(without);
  return rankStamps.map((stamp) => ({ stamp, held: stamp.holds({ peak }) }));
}

async function isHeld(entry: GameEntry, { variant, holds }: Feat, without?: Result) {
  if (entry.modeOf(variant).tallied) {
    const tallies = (await talliesOf(store, entry.id)).filter((one) => one.variant === variant);
    const leftOut = without?.variant === variant && without.verdict === 'won';
    return tallies.reduce((sum, { won }) => sum + won, 0) > Number(leftOut);
  }
  const best = (await store.results.top(entry.id, variant, 2)).find(({ id }) => id !== without?.id);
  return !!best && !best.assisted && (holds?.(best) ?? best.verdict === 'won');
}

async function featSlots(entry: GameEntry, without?: Result): Promise<Slot[]> {
  const feats = (await entry.loadFeats()).default;
  return Promise.all(
    feats.map(async (stamp) => ({ stamp, entry, held: await isHeld(entry, stamp, without) })),
  );
}

export async function readStamps() {
  const [rides, lines, ranks, ...games] = await Promise.all([
    rideSlots(),
    lineSlots(),
    rankSlots(),
    ...catalogue.map((entry) => featSlots(entry)),
  ]);
  return { rides, lines, ranks, games: games.flat() };
}

const gained = (slots: Slot[], before: Slot[]) =>
  slots.filter(({ held }, index) => held && !before[index]!.held);

/** The stamps that are held only because the ride of this date reached its end. */
export const stampsOfRide = async (date: string): Promise<Slot[]> =>
  gained(await rideSlots(), await rideSlots(undefined, date));

/** The stamps that are held only because of this result. */
export async function stampsOf(result: Result): Promise<Slot[]> {
  const entry = findGame(result.game);
  if (!entry) return [];
  const { origin } = result;
  const slotsOf = async (without?: Result) => [
    ...(await rideSlots(without)),
    ...(await rankSlots(without)),
    ...(await (stationOf(origin) ? lineSlots(without) : featSlots(entry, without))),
  ];
  const slots = await slotsOf();
  return slots.some(({ held }) => held) ? gained(slots, await slotsOf(result)) : [];
}
