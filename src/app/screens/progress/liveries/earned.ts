// What earns each livery, and which are earned. Only the one that is chosen is stored.
import { stationOf } from '../../../../engine/origin.ts';
import { phrase, type Label } from '../../../../messages/phrase.ts';
import type { Result } from '../../../../storage/records.ts';
import { readDays } from '../../../../storage/results/read-days.ts';
import { catalogue } from '../../../shell/catalogue.ts';
import { today } from '../../../state/now.ts';
import { store } from '../../../state/store.svelte.ts';
import { hasEveryStar } from '../../line/progress.ts';
import { rankGoal, readLines, readPeak } from '../achieved.ts';
import { countFinished } from '../postcards/painting.ts';

interface Achieved {
  postcards: number;
  /** By game, in the catalogue's order: the best stars at each station. */
  lines: number[][];
  peak: number;
}

export interface Prize {
  /** As `liveryOf` takes it. */
  id: string;
  name: Label;
  how: Label;
  holds(achieved: Achieved): boolean;
}

const postcardGoal = (count: number) => ({
  how: phrase('postcards.count', { count }),
  holds: ({ postcards }: Achieved) => postcards >= count,
});

export const PRIZES: readonly Prize[] = [
  { id: 'classic', name: 'livery.classic', how: 'livery.classic.how', holds: () => true },
  { id: 'poppy', name: 'livery.poppy', ...postcardGoal(1) },
  { id: 'mint', name: 'livery.mint', ...postcardGoal(3) },
  { id: 'blossom', name: 'livery.blossom', ...postcardGoal(6) },
  { id: 'sunrise', name: 'livery.sunrise', ...postcardGoal(12) },
  ...catalogue.map(({ id, name }, index): Prize => ({
    id,
    name: phrase('line.title', { game: { key: name } }),
    how: 'livery.line.how',
    holds: ({ lines }) => lines[index]?.every(Boolean) ?? false,
  })),
  { id: 'glacier', name: 'livery.glacier', ...rankGoal('rank.conductor') },
  { id: 'lime', name: 'livery.lime', ...rankGoal('rank.signaller') },
  { id: 'silver', name: 'livery.silver', ...rankGoal('rank.stationmaster') },
  {
    id: 'gold',
    name: 'livery.gold',
    how: 'livery.gold.how',
    holds: ({ lines }) => lines.some(hasEveryStar),
  },
];

async function prizesOf(withLines: boolean, without?: Result): Promise<Prize[]> {
  const [days, lines, peak] = await Promise.all([
    readDays(store, without),
    withLines ? readLines(without) : [],
    readPeak(without),
  ]);
  const postcards = countFinished(days, today());
  return PRIZES.filter(({ holds }) => holds({ postcards, lines, peak }));
}

export const earnedLiveries = (): Promise<Prize[]> => prizesOf(true);

/** The liveries that are held only because of this result. */
export async function liveriesOf(result: Result): Promise<Prize[]> {
  const onLine = Boolean(stationOf(result.origin));
  const [now, before] = await Promise.all([prizesOf(onLine), prizesOf(onLine, result)]);
  return now.filter((prize) => !before.includes(prize));
}
