import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { languages } from '../messages/languages.ts';
import { routeFiles, type RouteFiles } from './route-files.ts';

/** In gzipped bytes. */
const BUDGETS = { home: 60_000, board: 85_000, precache: 600_000 };

interface Weight {
  what: string;
  bytes: number;
  budget: number;
}

/** Weighs a built site. `routes` has each language's files, and the heaviest language counts. */
function weigh(folder: string, games: readonly string[], routes: RouteFiles[]): Weight[] {
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => statSync(join(folder, file)).isFile());
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const sum = (files: string[]) =>
    [...new Set(files)].reduce(
      (bytes, file) => bytes + gzipSync(readFileSync(join(folder, file))).length,
      0,
    );

  const heaviest = (filesOf: (route: RouteFiles) => string[]) =>
    Math.max(...routes.map((route) => sum(['index.html', ...route.core, ...filesOf(route)])));
  return [
    { what: 'Home', bytes: heaviest(({ home }) => home), budget: BUDGETS.home },
    ...games.map((game) => ({
      what: `First board: ${game}`,
      bytes: heaviest(({ board, games }) => [
        ...board,
        ...games[game]!.chunks,
        ...games[game]!.workers,
      ]),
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
      const routes = Object.keys(languages).map((tag) => routeFiles(bundle, games, tag));
      measure = () => weigh(dir!, games, routes);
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
