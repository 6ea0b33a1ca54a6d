// Turns what each route says that it loads into the names of built files.
import type { Rolldown } from 'vite';
import type { Download, RouteTable } from '../app/shell/routes.ts';
import type { GameEntry } from '../engine/contract/entry.ts';
import { languages } from '../messages/languages.ts';
import { APP_SOURCES, gameSources } from './chunks.ts';
import { wordsModule } from './messages.ts';

type Bundle = Rolldown.OutputBundle;

/** The files of one download, and the part of the catalogue that comes with them. */
interface Files {
  scripts?: string[];
  words?: string;
  worker?: string;
}

/** All that the page's first script needs to ask for a route's files. */
export interface RouteFiles {
  routes: { pattern: string; loads: readonly Download[] }[];
  /** Under '' are the app's own downloads, and under each game's id are that game's. */
  downloads: Record<string, Partial<Record<Download | 'core', Files>>>;
  /** By language and part. */
  words: Record<string, Record<string, string>>;
}

/** The chunk that holds a source file, and every chunk that it imports outright. */
function scriptsOf(bundle: Bundle, source: string): string[] {
  const holder = Object.values(bundle).find(
    (file) => file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith(source)),
  );
  if (!holder) throw new Error(`No chunk holds ${source}.`);
  const files = new Set([holder.fileName]);
  for (const name of files) {
    const file = bundle[name];
    if (file?.type === 'chunk') for (const imported of file.imports) files.add(imported);
  }
  return [...files];
}

export function routeFiles(
  bundle: Bundle,
  routes: RouteTable,
  games: readonly GameEntry[],
): RouteFiles {
  const core = scriptsOf(bundle, '/index.html');
  const filesOf = (source: string, words?: string): Files => ({
    scripts: scriptsOf(bundle, source).filter((file) => !core.includes(file)),
    words,
  });

  function downloadsOf({ id, dealsInWorker }: GameEntry) {
    const { game, gameScreens, stations } = gameSources(id);
    const worker = Object.keys(bundle).find((name) => name.startsWith(`assets/${id}-worker-`));
    return {
      game: filesOf(game, id),
      gameScreens: filesOf(gameScreens, 'screens'),
      stations: filesOf(stations, id),
      dealer: dealsInWorker ? { worker } : {},
      worker: { worker },
    };
  }

  const parts = ['core', 'screens', ...games.map(({ id }) => id)];
  const wordsOf = (tag: string) =>
    Object.fromEntries(parts.map((part) => [part, scriptsOf(bundle, wordsModule(tag, part))[0]!]));

  return {
    routes: routes.map(({ pattern, loads }) => ({ pattern: pattern.source, loads })),
    downloads: {
      '': {
        core: { scripts: core, words: 'core' },
        home: filesOf(APP_SOURCES.home),
        everyday: filesOf(APP_SOURCES.everyday, 'screens'),
        records: filesOf(APP_SOURCES.records, 'screens'),
      },
      ...Object.fromEntries(games.map((game) => [game.id, downloadsOf(game)])),
    },
    words: Object.fromEntries(Object.keys(languages).map((tag) => [tag, wordsOf(tag)])),
  };
}

/**
 * The files that a path needs before it can be shown. The build copies this function into the page
 * as text, so it may use nothing from outside itself.
 */
export function filesOfPath(
  { routes, downloads, words }: RouteFiles,
  path: string,
  language: string,
) {
  const route = routes.find(({ pattern }) => RegExp(pattern, 's').test(path))!;
  const game = RegExp(route.pattern, 's').exec(path)!.groups?.game ?? '';
  const needed = (['core', ...route.loads] as const).map(
    (name) => downloads['']![name] ?? downloads[game]![name]!,
  );
  const scripts = needed.flatMap((files) => [
    ...(files.scripts ?? []),
    ...(files.words ? [words[language]![files.words]!] : []),
  ]);
  return { scripts: [...new Set(scripts)], workers: needed.flatMap(({ worker }) => worker ?? []) };
}
