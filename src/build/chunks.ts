import type { Rolldown } from 'vite';

type Bundle = Rolldown.OutputBundle;

const chunksOf = (bundle: Bundle) => Object.values(bundle).filter((file) => file.type === 'chunk');

/** The chunk that holds a source file, and every chunk that it imports outright. */
export function filesFor(bundle: Bundle, source: string): string[] {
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
export function workersOf(bundle: Bundle, files: string[]): string[] {
  const code = chunksOf(bundle)
    .filter(({ fileName }) => files.includes(fileName))
    .map((chunk) => chunk.code)
    .join();
  return Object.keys(bundle).filter(
    (name) => /worker-.*\.js$/.test(name) && code.includes(name.split('/').at(-1)!),
  );
}

/** What Home needs, what any board needs beyond that, and what each game adds. */
export function routeFiles(bundle: Bundle, games: readonly string[]) {
  const without = (files: string[], known: string[]) =>
    files.filter((file) => !known.includes(file));
  const home = filesFor(bundle, '/src/main.ts');
  const playing = without(filesFor(bundle, '/src/app/play/Play.svelte'), home);
  const perGame = games.map((id) => {
    const chunks = without(filesFor(bundle, `/src/games/${id}/module.ts`), [...home, ...playing]);
    return [id, { chunks, workers: workersOf(bundle, chunks) }] as const;
  });
  return { home, playing, games: Object.fromEntries(perGame) };
}
