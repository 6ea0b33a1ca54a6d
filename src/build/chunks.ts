import type { Rolldown } from 'vite';

type Bundle = Rolldown.OutputBundle;

/**
 * Few chunks compress better and take fewer requests. In order: what every screen needs, Home, what
 * every board needs, each game, the menu and result around a board, and all other screens.
 * A file goes to the first group that names it or needs it.
 */
export function chunkGroups(games: readonly string[]) {
  const groups = [
    {
      name: 'core',
      test: /index\.html|node_modules\/svelte\/|src\/(app\/(format|now|Later)|ui\/(Icon|icons)|engine\/daily)\./,
    },
    { name: 'home', test: /src\/app\/home\/Home\./ },
    {
      name: 'board',
      test: /src\/(app\/play\/Play\.|engine\/random|ui\/(?!Rule)|platform\/worker)/,
    },
    ...games.map((name) => ({ name, test: new RegExp(`src/games/${name}/module`) })),
    { name: 'menu', test: /src\/app\/menu\// },
    { name: 'rules', test: /\/Help\.svelte/ },
    { name: 'pages', test: /src\/app\// },
  ];
  return groups.map((group, index) => ({ ...group, priority: groups.length - index }));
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

/** The workers that these chunks start. */
function workersOf(bundle: Bundle, files: string[]): string[] {
  const code = chunksOf(bundle)
    .filter(({ fileName }) => files.includes(fileName))
    .map((chunk) => chunk.code)
    .join();
  return Object.keys(bundle).filter(
    (name) => /worker-.*\.js$/.test(name) && code.includes(name.split('/').at(-1)!),
  );
}

/** The scripts that each kind of route needs before it can be shown. */
export function routeFiles(bundle: Bundle, games: readonly string[]) {
  const beyond = (known: string[], source: string) =>
    filesFor(bundle, source).filter((file) => !known.includes(file));
  const board = filesFor(bundle, '/src/app/play/Play.svelte');
  const perGame = games.map((id) => {
    const chunks = beyond(board, `/src/games/${id}/module.ts`);
    return [id, { chunks, workers: workersOf(bundle, chunks) }] as const;
  });
  return {
    home: filesFor(bundle, '/src/app/home/Home.svelte'),
    board,
    menu: beyond(board, '/src/app/menu/Menu.svelte'),
    games: Object.fromEntries(perGame),
  };
}
