import { setTimeout as sleep } from 'node:timers/promises';

/** Only a failure waits this long, so it can allow for a very busy machine. */
const PATIENCE_MS = 60_000;

/** Looks again and again until something is found, and gives that. */
export async function until<Found>(what: string, look: () => Promise<Found>): Promise<Found> {
  const deadline = performance.now() + PATIENCE_MS;
  do {
    const found = await look();
    if (found) return found;
    await sleep(50);
  } while (performance.now() < deadline);
  throw new Error(`Gave up waiting for ${what}.`);
}
