// A backup of years of play, for the benchmarks that need a full device.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue } from '../../src/app/shell/catalogue.ts';
import { addDays } from '../../src/engine/calendar.ts';
import { stationCount } from '../../src/engine/contract/entry.ts';
import { seeded } from '../../src/engine/random.ts';
import { FIRST_RIDE } from '../../src/engine/ride.ts';
import { backupOf, pastResults } from '../support/history.ts';
import { readFixture } from '../support/released.ts';

const DAY_MS = 86_400_000;

/** A real deal of each game, with facts that fit it, since an import checks one against the other. */
const samples = catalogue.map(({ id }) =>
  readFixture(2, 'backup').results.find((one) => one.game === id && one.deal && one.log),
);

/**
 * Results of every game, `perDay` a day up to now. A day's first five are its ride, where it had
 * one, the next five its dailies and the next five stations, so the streak is unbroken.
 */
function resultsOf(count: number, perDay: number) {
  const random = seeded(count, 'results');
  const now = Date.now();
  const today = new Date(now).toISOString().slice(0, 10);
  const believable = pastResults(Math.ceil(count / catalogue.length), now);
  return Array.from({ length: count }, (_, index) => {
    const game = catalogue[index % catalogue.length];
    const daysAgo = Math.floor(index / perDay);
    const at = now - daysAgo * DAY_MS - (index % perDay);
    const dated = { at, zone: 0, date: addDays(today, -daysAgo) };
    const origin = [
      dated.date >= FIRST_RIDE ? { kind: 'ride', ...dated } : undefined,
      { kind: 'daily', ...dated },
      { kind: 'station', number: 1 + (daysAgo % stationCount(game.line)) },
    ][Math.floor((index % perDay) / catalogue.length)] ?? { kind: 'free' };
    const id = [0, 1, 2].map(() => random(0, 2 ** 31).toString(36)).join('-');
    const { log, ...sample } = samples[index % catalogue.length];
    return {
      // One in four has figures of its own, so that ranks and histograms have something to count.
      ...(index % 4 ? sample : believable[index]),
      ...(index % 4 && index < 200 && { log }),
      ...{ id, origin, finishedAt: at, dealKey: `${game.id}/${id}` },
    };
  });
}

/** Writes such a backup into a folder, and gives its path. Its latest result has the id `ticket`. */
export function writeManyResults(folder: string, count: number, perDay: number): string {
  const results = resultsOf(count, perDay);
  // The slowest of its band, so that its ticket has the most to count.
  Object.assign(results[0], { id: 'ticket', origin: { kind: 'free' }, activeMs: 400_001 });
  const file = join(folder, `${count}.json`);
  writeFileSync(file, backupOf({ results, tried: results.map(({ dealKey }) => dealKey) }));
  return file;
}
