import { parts } from 'virtual:messages';
import { addMessages } from './t.ts';

const loaded = new Set<string>();

/** Fetches parts of the catalogue. A message's part is the first word of its key. */
export async function loadMessages(...names: string[]): Promise<void> {
  const missing = names.filter((name) => !loaded.has(name));
  await Promise.all(
    missing.map(async (name) => {
      addMessages((await parts.en![name]!()).default);
      loaded.add(name);
    }),
  );
}
