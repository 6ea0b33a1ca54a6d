// What Home shows. Every read is by index, so none slows down as results pile up.
import { addDays } from '../../engine/calendar.ts';
import type { Result, Round } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { catalogue, findGame } from '../catalogue.ts';
import { readProgress, type LineProgress } from '../line/read.ts';
import { readRide, type Ride } from '../ride/state.ts';
import { store } from '../store.svelte.ts';

export interface GameSummary {
  game: GameEntry;
  /** Its unfinished round that was played last. */
  paused?: Round;
  /** Left out where it is assisted, since the card has no room to say so. */
  best?: Result;
  line: LineProgress;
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
  /** Counted after the rest, since its code is fetched on demand. */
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
    Promise.all(catalogue.map(readProgress)),
  ]);
  const games = catalogue.map((game, index) => {
    const [best, line] = [bests[index], lines[index]!];
    const paused = rounds.find((round) => round.game === game.id);
    const untried = !(lastVariants[game.id] ?? paused ?? best ?? line.improvedAt);
    return { game, paused, best: best?.assisted ? undefined : best, line, untried };
  });
  const leftOver = before.begun && before.next ? before : undefined;
  return { ride, leftOver, rounds: rounds.filter(({ game }) => findGame(game)), games };
}

/** A newcomer has no streak, and is spared the code that counts one. */
export async function readStreak(): Promise<number | undefined> {
  const days = await store.database.read((connection) => connection.count('days'));
  if (!days && !store.outbox.pending.length) return 0;
  const streaks = await import('../streak/read.ts').catch(() => undefined);
  return (await streaks?.readStreak())?.days;
}
