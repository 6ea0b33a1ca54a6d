import { backupOf, importBackup } from './history.ts';

const BEST = 8;

/** Gives Flood's first stations these stars, one digit each. A 0 is a station that was not played. */
export async function earnStars(page, stars: string) {
  const results = [...stars].map(Number).flatMap((count, index) =>
    count
      ? {
          id: `station-${index + 1}`,
          game: 'flood',
          variant: 'station',
          origin: { kind: 'station', number: index + 1 },
          name: '',
          verdict: 'won',
          facts: { moves: BEST + 3 - count, best: BEST, left: 0 },
          assisted: false,
          activeMs: 30_000,
          finishedAt: Date.UTC(2026, 11, 1) + index,
        }
      : [],
  );
  await importBackup(page, backupOf({ results }));
}
