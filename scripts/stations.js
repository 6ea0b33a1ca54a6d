// `npm run stations -- <game>` runs the seeded script that writes that game's stations.
import { existsSync, readdirSync } from 'node:fs';
import { Failure, Misuse, reportFailure } from '../src/cli/failure.js';
import { run } from './programs.js';

/** @param {string} game */
const writerOf = (game) => `src/games/${game}/puzzles/write.ts`;

await reportFailure(() => {
  const [game = '', ...options] = process.argv.slice(2);
  const games = readdirSync('src/games').filter((id) => existsSync(writerOf(id)));
  if (!games.includes(game)) {
    throw new Misuse(`Name a game that has a line, after "--": ${games.join(', ')}.`);
  }
  if (run([process.execPath, '--import', 'tsx', writerOf(game), ...options])) return;
  throw new Failure(`${writerOf(game)} failed. The cause is above.`);
});
