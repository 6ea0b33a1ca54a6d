import type { Rolldown } from 'vite';

/** Nearly every chunk needs some of these, and they are too small for requests of their own. */
const RUNTIMES = /\/node_modules\/(svelte|@messageformat\/runtime)\//;

/**
 * Sorts the app into few chunks, since on a slow network a request costs more than a few kB. A file
 * joins the first of these that imports it outright:
 *
 * - `core`: the page itself, or both Home and a board
 * - `home`
 * - `dialog`: `Confirm`, which only some boards need from the start
 * - `board`: the playing screen, or any game, if the file is not the game's own
 * - a game's id: that game's `module.ts`
 * - `menu`, `ticket`, `pages`: those folders of `src/app`
 *
 * Whatever is reached only by some other `import()` gets a chunk of its own from the bundler.
 */
export function chunkGroups(games: readonly string[]) {
  function name(file: string, graph: Rolldown.ChunkingContext): string | undefined {
    const users = [...importersOf(file, graph)];
    const usedBy = (path: string) => users.some((user) => user.includes(path));
    const game = games.find((id) => usedBy(`/src/games/${id}/module.ts`));
    const inFrame = usedBy('/src/app/play/Play.svelte');
    const onBoard = game || inFrame;

    if (usedBy('/index.html') || users.some((user) => RUNTIMES.test(user))) return 'core';
    if (usedBy('/src/app/home/Home.svelte')) return onBoard ? 'core' : 'home';
    if (game && file.includes(`/src/games/${game}/`)) return game;
    if (!inFrame && usedBy('/src/ui/Confirm.svelte')) return 'dialog';
    if (onBoard) return 'board';
    return ['menu', 'ticket', 'pages'].find((folder) => usedBy(`/src/app/${folder}/`));
  }
  return [{ name, includeDependenciesRecursively: false }];
}

/** A file, and every file that imports it outright, directly or not. */
function importersOf(file: string, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([file]);
  for (const one of found) {
    for (const importer of graph.getModuleInfo(one)?.importers ?? []) found.add(importer);
  }
  return found;
}
