// What Home shows. Every read is by index, so none slows down as results pile up.
import { addDays, dateOf } from '../../engine/calendar.ts';
import { streak } from '../../engine/daily.ts';
import { streakDays } from '../../engine/origin.ts';
import type { Result, Round } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { catalogue, findGame } from '../catalogue.ts';
import { readProgress, type LineProgress } from '../line/read.ts';
import { now } from '../now.ts';
import { readRide, type Ride } from '../ride/state.ts';
import { store } from '../store.svelte.ts';

export interface GameSummary {
  game: GameEntry;
  /** Its unfinished round that was played last. */
  paused?: Round;
  best?: Result;
  line?: LineProgress;
  /** It has never been played. */
  untried: boolean;
}

export interface Summary {
  ride: Ride;
  /** Yesterday's ride, if it was begun and not finished. */
  leftOver?: Ride;
  /** Unfinished rounds, the one played last first. */
  rounds: Round[];
  /** In the catalogue's order. */
  games: GameSummary[];
  /** Counted after the rest, since a long one takes long to read. */
  streak?: number;
}

/** The best result in the mode that was played last, or else in any mode. */
async function bestOf(game: string, variant: string | undefined) {
  const [best] = await store.results.top(game, variant, 1);
  return best ?? (await store.results.top(game, undefined, 1))[0];
}

export async function summarise(
  date: string,
  lastVariants: Record<string, string>,
): Promise<Summary> {
  const [rounds, ride, before, bests, lines] = await Promise.all([
    store.rounds.list(),
    readRide(date),
    readRide(addDays(date, -1)),
    Promise.all(catalogue.map(({ id }) => bestOf(id, lastVariants[id]))),
    Promise.all(catalogue.map(async (game) => game.line && readProgress(game, game.line))),
  ]);
  const games = catalogue.map((game, index) => {
    const [best, line] = [bests[index], lines[index]];
    const paused = rounds.find((round) => round.game === game.id);
    const untried = !(lastVariants[game.id] ?? paused ?? best ?? line?.improvedAt);
    return { game, paused, best, line, untried };
  });
  const leftOver = before.begun && before.next ? before : undefined;
  return { ride, leftOver, rounds: rounds.filter(({ game }) => findGame(game)), games };
}

/** Reads back only as far as the streak reaches. */
export async function readStreak(): Promise<number> {
  const moment = now();
  const date = dateOf(moment);
  for (let days = 32; ; days *= 4) {
    const from = addDays(date, -days);
    const run = streak(streakDays(await store.results.dailiesFrom(from)), moment);
    // A streak that ends near the edge of what was read may go on beyond it.
    if ((run.at(-1) ?? date) > addDays(from, 3)) return run.length;
  }
}
