// What Home shows. Every read is by index, so none slows down as results pile up.
import { addDays, dateOf } from '../../engine/calendar.ts';
import { streak } from '../../engine/daily.ts';
import { streakDays } from '../../engine/origin.ts';
import { t } from '../../messages/t.ts';
import type { Round } from '../../storage/records.ts';
import { catalogue, findGame } from '../catalogue.ts';
import { now, today } from '../now.ts';
import { store } from '../store.svelte.ts';

export interface Summary {
  /** Unfinished rounds, the one played last first. */
  rounds: Round[];
  /** By game: its best result, in words. */
  best: Record<string, string>;
  /** The games whose daily is done today. */
  done: string[];
  /** Counted after the rest, since a long one takes long to read. */
  streak?: number;
}

export async function summarise(lastVariants: Record<string, string>): Promise<Summary> {
  const date = today();
  const [rounds, dailies, ...best] = await Promise.all([
    store.rounds.list(),
    store.results.dailiesFrom(date, date),
    ...catalogue.map(async (game) => {
      let [top] = await store.results.top(game.id, lastVariants[game.id], 1);
      top ??= (await store.results.top(game.id, undefined, 1))[0];
      const label = game.modes.find(({ id }) => id === top?.variant)?.label;
      return [game.id, top ? `Best: ${game.describe(top)} · ${t(label!)}` : ''] as const;
    }),
  ]);
  return {
    rounds: rounds.filter(({ game }) => findGame(game)),
    best: Object.fromEntries(best),
    done: dailies.map(({ game }) => game),
  };
}

/** Reads back only as far as the streak reaches. */
export async function readStreak(): Promise<number> {
  const moment = now();
  const date = dateOf(moment);
  for (let days = 32; ; days *= 4) {
    const from = addDays(date, -days);
    const results = await store.results.dailiesFrom(from);
    const run = streak(streakDays(results), moment);
    // A streak that ends near the edge of what was read may go on beyond it.
    if ((run.at(-1) ?? date) > addDays(from, 3)) return run.length;
  }
}
