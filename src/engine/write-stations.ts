// For each game's `puzzles/write.ts`, which runs in Node. Nothing in the app imports it.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';

/** Writes JSON as Prettier would leave it, so that the same stations give the same bytes. */
export async function writeStations(file: URL, stations: readonly unknown[]): Promise<void> {
  const filepath = fileURLToPath(file);
  const style = await resolveConfig(filepath);
  writeFileSync(filepath, await format(JSON.stringify(stations), { ...style, filepath }));
}
