// What stamps and liveries are earned by. Given `without`, each is read as if that result had never been.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import { stationOf } from '../../../engine/origin.ts';
import { RANKS } from '../../../engine/ranks.ts';
import { PROVISIONAL_PUZZLES } from '../../../engine/rating.ts';
import { phrase, type MessageKey } from '../../../messages/phrase.ts';
import type { Result } from '../../../storage/records.ts';
import { bestOfStation } from '../../../storage/results/queries.ts';
import { catalogue } from '../../shell/catalogue.ts';
import { store } from '../../state/store.svelte.ts';
import { starsAlong } from '../line/stars.ts';

async function bestsAlong({ id: game }: GameEntry, without?: Result) {
  const bests = await store.results.stations(game);
  const number = without?.game === game && stationOf(without.origin);
  if (!number) return bests;
  const other = (await bestOfStation(store, game, number, 2)).find(({ id }) => id !== without.id);
  if (other) bests.set(number, other);
  else bests.delete(number);
  return bests;
}

/** By game, in the catalogue's order: the best stars at each station. */
export const readLines = (without?: Result): Promise<number[][]> =>
  Promise.all(
    catalogue.map(async (entry) => starsAlong(entry, entry.line, await bestsAlong(entry, without))),
  );

/** The highest settled rating ever held in any game. `without` must be the latest result. */
export async function readPeak(without?: Result): Promise<number> {
  const latest = await Promise.all(catalogue.map(({ id }) => store.attempts.latest(id, 2)));
  return Math.max(0, ...latest.flat().flatMap(({ id, peak }) => (id === without?.id ? [] : peak)));
}

/** What it takes to have held a rank: in words, and as a test of the peak rating. */
export function rankGoal(name: MessageKey) {
  const { from } = RANKS.find((rank) => rank.name === name)!;
  return {
    how: phrase('stamp.rank.how', { points: from, puzzles: PROVISIONAL_PUZZLES }),
    holds: ({ peak }: { peak: number }) => peak >= from,
  };
}
