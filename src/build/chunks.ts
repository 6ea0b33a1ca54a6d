import type { Rolldown } from 'vite';

/** Nearly every chunk needs some of these, and they are too small for requests of their own. */
const RUNTIMES = /\/node_modules\/(svelte|@messageformat\/runtime)\/|\/messages\/runtime\.ts$/;

/** The file that each of the app's downloads starts from. */
export const APP_SOURCES = {
  home: '/src/app/screens/home/Home.svelte',
  everyday: '/src/app/screens/everyday.ts',
  records: '/src/app/screens/records.ts',
};

/** The same for a game's downloads. */
export const gameSources = (id: string) => ({
  game: `/src/games/${id}/module.ts`,
  gameScreens: `/src/games/${id}/screens/index.ts`,
  stations: `/src/games/${id}/puzzles/line.ts`,
});

/**
 * Sorts the app into few chunks, since on a slow network a request costs more than a few kB. A file
 * joins the first download that imports it outright, and `core` if the page itself does, or if it is a
 * shared part of the boards. Any other file gets a chunk from the bundler.
 */
export function chunkGroups(games: readonly string[]) {
  function name(file: string, graph: Rolldown.ChunkingContext): string | undefined {
    const users = [...importersOf(file, graph)];
    const usedBy = (path: string) => users.some((user) => user.endsWith(path));
    const usedByAny = (download: 'game' | 'gameScreens') =>
      games.some((id) => usedBy(gameSources(id)[download]));

    if (usedBy('/index.html') || users.some((user) => RUNTIMES.test(user))) return 'core';
    const game = games.find((id) => file.includes(`/src/games/${id}/`));
    if (game && usedBy(gameSources(game).game)) return game;
    if (usedByAny('game')) return 'core';
    if (usedBy(APP_SOURCES.home)) return 'home';
    if (usedBy(APP_SOURCES.everyday) || usedBy('/screens/feats.ts')) return 'everyday';
    if (game && usedBy(gameSources(game).gameScreens)) return `${game}-screens`;
    if (game) return usedBy(gameSources(game).stations) ? `${game}-stations` : undefined;
    if (usedByAny('gameScreens')) return 'everyday';
    return usedBy(APP_SOURCES.records) ? 'records' : undefined;
  }
  return [{ name, includeDependenciesRecursively: false }];
}

/** A worker's file is named for its game, as in `flood-worker`. */
export const workerFileName = ({ facadeModuleId }: Rolldown.PreRenderedChunk): string =>
  `assets/${/\/src\/games\/(\w+)\//.exec(facadeModuleId ?? '')?.[1] ?? 'app'}-[name]-[hash].js`;

/**
 * Asks V8 to compile the whole of a launch's chunks while they download, and not each function on the
 * main thread as it is first called.
 */
export const compileHint =
  (games: readonly string[]) =>
  ({ name, isEntry }: Rolldown.RenderedChunk): string =>
    isEntry || ['core', 'home', ...games].includes(name) ? '//# allFunctionsCalledOnLoad' : '';

/** A file, and every file that imports it outright, directly or not. */
function importersOf(file: string, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([file]);
  for (const one of found) {
    for (const importer of graph.getModuleInfo(one)?.importers ?? []) found.add(importer);
  }
  return found;
}
