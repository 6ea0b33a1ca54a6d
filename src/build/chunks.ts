import type { Rolldown } from 'vite';

/** Nearly every chunk needs some of these, and they are too small for requests of their own. */
const RUNTIMES = /\/node_modules\/(svelte|@messageformat\/runtime)\/|\/messages\/runtime\.ts$/;

/** The parts of Svelte that neither Home nor a board uses. The import graph cannot tell. */
export const LATE_RUNTIMES =
  /\/node_modules\/svelte\/.*\/(blocks\/(await|css-props)|bindings\/input)\.js$/;

const LATER = {
  recording: '/src/storage/results/record.ts',
  dialog: '/src/ui/Confirm.svelte',
  summary: '/src/app/home/summary.ts',
  menu: '/src/app/menu/',
  ticket: '/src/app/ticket/',
  pages: '/src/app/pages/',
};

/**
 * Sorts the app into few chunks, since on a slow network a request costs more than a few kB. A file
 * joins the first of these that imports it outright:
 *
 * - `core`: the page itself, or both Home and a board
 * - `home`
 * - `board`: the playing screen, or several games
 * - a game's id: that game's `module.ts`
 * - one of `LATER`
 *
 * Any other file, such as one that only another `import()` reaches, gets a chunk of its own from the bundler.
 */
export function chunkGroups(games: readonly string[]) {
  function name(file: string, graph: Rolldown.ChunkingContext): string | undefined {
    const users = [...importersOf(file, graph)];
    const usedBy = (path: string) => users.some((user) => user.includes(path));
    const players = games.filter((id) => usedBy(`/src/games/${id}/module.ts`));
    const inFrame = usedBy('/src/app/play/Play.svelte');

    if (LATE_RUNTIMES.test(file)) return 'svelte-late';
    if (usedBy('/index.html') || users.some((user) => RUNTIMES.test(user))) return 'core';
    if (usedBy('/src/app/home/Home.svelte')) return inFrame || players.length ? 'core' : 'home';
    if (players[0] && file.includes(`/src/games/${players[0]}/`)) return players[0];
    if (inFrame || players.length > 1) return 'board';
    if (players.length) return undefined;
    return Object.entries(LATER).find(([, path]) => usedBy(path))?.[0];
  }
  return [{ name, includeDependenciesRecursively: false }];
}

/**
 * Asks V8 to compile the whole of a launch's chunks while they download, and not each function on the
 * main thread as it is first called. All of it then stays in the browser's code cache.
 */
export const compileHint =
  (games: readonly string[]) =>
  ({ name, isEntry }: Rolldown.RenderedChunk): string =>
    isEntry || ['core', 'home', 'board', ...games].includes(name)
      ? '//# allFunctionsCalledOnLoad'
      : '';

/** A file, and every file that imports it outright, directly or not. */
function importersOf(file: string, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([file]);
  for (const one of found) {
    for (const importer of graph.getModuleInfo(one)?.importers ?? []) found.add(importer);
  }
  return found;
}
