import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import type { RouteTable } from '../app/shell/routes.ts';
import type { GameEntry } from '../engine/contract/entry.ts';
import { isWords } from './precache.ts';
import { filesOfPath, routeFiles, type RouteFiles } from './route-files.ts';

/** A line for each first screen, in its heaviest language, and one for all that offline play downloads. */
function describeSizes(folder: string, files: RouteFiles, paths: string[]): string[] {
  const bytesOf = (names: string[]) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
  const line = (what: string, count: number, bytes: number) =>
    `${what.padEnd(24)}${(bytes / 1000).toFixed(1).padStart(7)} kB gzipped, ${count} files`;

  const screens = paths.map((path) => {
    const lists = Object.keys(files.words).map((language) => {
      const { scripts, workers } = filesOfPath(files, path, language);
      return ['index.html', ...scripts, ...workers];
    });
    return line(`#/${path}`, lists[0]!.length, Math.max(...lists.map(bytesOf)));
  });
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const stored = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => worker.includes(`"${name}"`) && !isWords(name));
  return [...screens, line('To be ready offline', stored.length, bytesOf(stored))];
}

/** Prints what a first visit downloads. */
export function sizes(routes: RouteTable, games: readonly GameEntry[]): Plugin {
  const paths = ['', ...games.flatMap(({ id }) => [`${id}/daily`, `${id}/line/1`])];
  let describe: (() => string[]) | undefined;
  return {
    name: 'fivestop:sizes',
    apply: 'build',
    writeBundle({ dir }, bundle) {
      const files = routeFiles(bundle, routes, games);
      describe = () => describeSizes(dir!, files, paths);
    },
    // Last of all, because the service worker is built when the bundle closes.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(error) {
        if (!error && describe) this.environment.logger.info(describe().join('\n'));
      },
    },
  };
}
