import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const ZONES = join(import.meta.dirname, '../../src/games/numbers/line/zones');

/** The deals of Numbers' stations, in order. */
export const stations = [1, 2, 3, 4, 5, 6].flatMap((zone) =>
  JSON.parse(readFileSync(join(ZONES, `${zone}.json`), 'utf8')),
);
