// Which stamps are held. Nothing is stored: each is worked out from reads that do not grow with the
// number of results. Given `without`, they are worked out as if that result had never been.
import { isDated } from '../../engine/origin.ts';
import type { Result } from '../../storage/records.ts';
import { bestOfStation, latestResults, talliesOf } from '../../storage/results/queries.ts';
import { readDays } from '../../storage/results/read-days.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Feat, Stamp } from '../../ui/stamp.ts';
import { catalogue, findGame } from '../catalogue.ts';
import { starsAlong } from '../line/stars.ts';
import { store } from '../store.svelte.ts';
import { riddenOf, streakFrom } from '../streak/read.ts';
import { lineStamps, rideStamps } from './stamps.ts';

export interface Slot {
  stamp: Stamp;
  held: boolean;
  /** The game that it belongs to, if it is one game's. */
  entry?: GameEntry;
}

async function rideSlots(without?: Result): Promise<Slot[]> {
  const days = await readDays(store, without);
  const rides = {
    ridden: await riddenOf(days),
    bestStreak: streakFrom(days).best,
    stops: catalogue.length,
  };
  return rideStamps.map((stamp) => ({ stamp, held: stamp.holds(rides) }));
}

async function bestsAlong({ id: game }: GameEntry, without?: Result) {
  const bests = await store.results.stations(game);
  if (without?.game !== game || without.origin.kind !== 'station') return bests;
  const { number } = without.origin;
  const other = (await bestOfStation(store, game, number, 2)).find(({ id }) => id !== without.id);
  if (other) bests.set(number, other);
  else bests.delete(number);
  return bests;
}

async function lineSlots(without?: Result): Promise<Slot[]> {
  const lines = await Promise.all(
    catalogue.map(async (entry) => starsAlong(entry, entry.line, await bestsAlong(entry, without))),
  );
  return lineStamps.map((stamp) => ({ stamp, held: stamp.holds(lines) }));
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
  const [rides, lines, ...games] = await Promise.all([
    rideSlots(),
    lineSlots(),
    ...catalogue.map((entry) => featSlots(entry)),
  ]);
  return { rides, lines, games: games.flat() };
}

/** The stamps that a result has just earned. There are none once a later round has been finished. */
export async function newStamps(result: Result): Promise<Slot[]> {
  const entry = findGame(result.game);
  const latest = await Promise.all(catalogue.map(({ id }) => latestResults(store, id, 1)));
  if (!entry || latest.flat().some(({ finishedAt }) => finishedAt > result.finishedAt)) return [];

  const { origin } = result;
  const slotsOf = async (without?: Result) => [
    ...(isDated(origin) ? await rideSlots(without) : []),
    ...(await (origin.kind === 'station' ? lineSlots(without) : featSlots(entry, without))),
  ];
  const slots = await slotsOf();
  if (!slots.some(({ held }) => held)) return [];
  const before = await slotsOf(result);
  return slots.filter(({ held }, index) => held && !before[index]!.held);
}
