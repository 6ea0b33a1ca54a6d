// What Home shows. Every read is by index, so none slows down as results pile up.
import { addDays, dateOf } from '../../engine/calendar.ts';
import { streak } from '../../engine/daily.ts';
import { streakDays } from '../../engine/origin.ts';
import type { Result, Round } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { catalogue, findGame } from '../catalogue.ts';
import { readProgress, type LineProgress } from '../line/read.ts';
import { now } from '../now.ts';
import { store } from '../store.svelte.ts';

export interface GameSummary {
  game: GameEntry;
  /** Its unfinished round that was played last. */
  paused?: Round;
  best?: Result;
  /** Today's daily, once it is finished. */
  daily?: Result;
  line?: LineProgress;
  /** It has never been played. */
  untried: boolean;
}

export interface Summary {
  date: string;
  /** Unfinished rounds, the one played last first. */
  rounds: Round[];
  /** In the catalogue's order. */
  games: GameSummary[];
  /** Counted after the rest, since a long one takes long to read. */
  streak?: number;
}

/** By game, the results of a date's dailies. */
export async function dailiesOn(date: string): Promise<Map<string, Result>> {
  const results = await store.results.dailiesFrom(date);
  const onDate = results.filter(
    (result) => result.origin.kind === 'daily' && result.origin.date === date,
  );
  return new Map(onDate.map((result) => [result.game, result]));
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
  const [rounds, dailies, bests, lines] = await Promise.all([
    store.rounds.list(),
    dailiesOn(date),
    Promise.all(catalogue.map(({ id }) => bestOf(id, lastVariants[id]))),
    Promise.all(catalogue.map(async (game) => game.line && readProgress(game, game.line))),
  ]);
  const games = catalogue.map((game, index) => {
    const [best, line, daily] = [bests[index], lines[index], dailies.get(game.id)];
    const paused = rounds.find((round) => round.game === game.id);
    const untried = !(lastVariants[game.id] ?? paused ?? best ?? daily ?? line?.improvedAt);
    return { game, paused, best, daily, line, untried };
  });
  return { date, rounds: rounds.filter(({ game }) => findGame(game)), games };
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
