import type { Rolldown } from 'vite';
import { languages } from '../messages/languages.ts';

type Bundle = Rolldown.OutputBundle;

/** The files of each kind of route. Every route also needs `core`, and a game's also need `board`. */
export interface RouteFiles {
  core: string[];
  home: string[];
  /** What Home adds once there is data to read. */
  summary: string[];
  board: string[];
  menu: string[];
  games: Record<string, { chunks: string[]; screens: string[]; workers: string[] }>;
}

const chunksOf = (bundle: Bundle) => Object.values(bundle).filter((file) => file.type === 'chunk');

/** The chunk that holds a source file, and every chunk that it imports outright. */
function filesFor(bundle: Bundle, source: string): string[] {
  const holder = chunksOf(bundle).find(({ moduleIds }) =>
    moduleIds.some((id) => id.endsWith(source)),
  );
  if (!holder) throw new Error(`No chunk holds ${source}.`);
  const files = new Set([holder.fileName]);
  for (const name of files) {
    const file = bundle[name];
    if (file?.type === 'chunk') for (const imported of file.imports) files.add(imported);
  }
  return [...files];
}

/**
 * The workers that these chunks start and wait for. Tap Tap Bug's painter is not among them: its
 * board opens on a Start button, and the table is first needed after that and a countdown.
 */
function workersOf(bundle: Bundle, files: string[]): string[] {
  const code = chunksOf(bundle)
    .filter(({ fileName }) => files.includes(fileName))
    .map((chunk) => chunk.code)
    .join();
  return Object.keys(bundle).filter(
    (name) =>
      bundle[name]!.type === 'asset' &&
      /worker-.*\.js$/.test(name) &&
      !name.includes('paint-worker') &&
      code.includes(name.split('/').at(-1)!),
  );
}

/** By language: the chunk of its first words, which leads to its other parts. */
export const coreWords = (bundle: Bundle): Record<string, string> =>
  Object.fromEntries(
    Object.keys(languages).map((tag) => [
      tag,
      filesFor(bundle, `virtual:messages/${tag}-core`)[0]!,
    ]),
  );

/** The scripts that each kind of route needs before it can be shown, its words included. */
export function routeFiles(bundle: Bundle, games: readonly string[], language = 'en'): RouteFiles {
  const words = (part: string) => `virtual:messages/${language}-${part}`;
  const filesOf = (sources: string[], known: string[] = []) =>
    [...new Set(sources.flatMap((source) => filesFor(bundle, source)))].filter(
      (file) => !known.includes(file),
    );

  const core = filesOf(['/index.html', words('core')]);
  const board = filesOf(['/src/app/play/Play.svelte'], core);
  const perGame = games.map((id) => {
    const chunks = filesOf([`/src/games/${id}/module.ts`, words(id)], [...core, ...board]);
    const screens = filesOf([`/src/games/${id}/screens.ts`], [...core, ...board, ...chunks]);
    return [id, { chunks, screens, workers: workersOf(bundle, chunks) }] as const;
  });
  const home = filesOf(['/src/app/home/Home.svelte', words('home')], core);
  return {
    core,
    home,
    summary: filesOf(['/src/app/home/summary.ts'], [...core, ...home]),
    board,
    menu: filesOf(
      ['/src/app/menu/Menu.svelte', words('home'), words('pages')],
      [...core, ...board],
    ),
    games: Object.fromEntries(perGame),
  };
}
