import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { routeFiles } from './route-files.ts';

/** In gzipped bytes. */
const BUDGETS = { home: 60_000, board: 85_000, precache: 600_000 };

interface Weight {
  what: string;
  bytes: number;
  budget: number;
}

/** Weighs a built site. `home` and each of `boards` list the scripts that the route fetches. */
function weigh(folder: string, home: string[], boards: Record<string, string[]>): Weight[] {
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => statSync(join(folder, file)).isFile());
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const sum = (files: string[]) =>
    [...new Set(files)].reduce(
      (bytes, file) => bytes + gzipSync(readFileSync(join(folder, file))).length,
      0,
    );

  const first = ['index.html'];
  return [
    { what: 'Home', bytes: sum([...first, ...home]), budget: BUDGETS.home },
    ...Object.entries(boards).map(([game, files]) => ({
      what: `First board: ${game}`,
      bytes: sum([...first, ...files]),
      budget: BUDGETS.board,
    })),
    {
      what: 'Everything precached',
      bytes: sum(['sw.js', ...all.filter((file) => worker.includes(file))]),
      budget: BUDGETS.precache,
    },
  ];
}

/** Prints the app's weights, and fails the build when one is over its budget. */
export function budgets(games: readonly string[]): Plugin {
  let measure: () => Weight[];
  return {
    name: 'fivestop:budgets',
    apply: 'build',
    writeBundle({ dir }, bundle) {
      const { core, home, board, games: perGame } = routeFiles(bundle, games);
      const boards = Object.entries(perGame).map(([id, { chunks, workers }]) => [
        id,
        [...core, ...board, ...chunks, ...workers],
      ]);
      measure = () => weigh(dir!, [...core, ...home], Object.fromEntries(boards));
    },
    // Last of all, because the service worker is built when the bundle closes.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(error) {
        if (error || !measure) return;
        const weights = measure();
        const line = ({ what, bytes, budget }: Weight) =>
          `${what.padEnd(26)}${(bytes / 1000).toFixed(1).padStart(6)} of ${budget / 1000} kB`;
        this.environment.logger.info(weights.map(line).join('\n'));
        const over = weights.filter(({ bytes, budget }) => bytes > budget);
        if (over.length) this.error(`Over budget:\n${over.map(line).join('\n')}`);
      },
    },
  };
}
