import { catalogues, type Catalogue } from 'virtual:messages';
import { chooseLanguage } from './choose.ts';
import { addMessages, replaceMessages, setDirection, type Messages } from './t.ts';

let current: Catalogue | undefined;
/** The parts that the screens have asked for, which a change of language must bring again. */
const needed = new Set<string>();
const loaded = new Set<string>();
let latestChoice = '';

const fetchPart = async ({ parts }: Catalogue, name: string): Promise<Messages> =>
  (await parts[name]!()).default;

/** Fetches parts of the catalogue. `build/messages.ts` sorts keys into parts by their first word. */
export async function loadMessages(...names: string[]): Promise<void> {
  const from = current!;
  const missing = names.filter((name) => !loaded.has(name));
  for (const name of missing) needed.add(name);
  const parts = await Promise.all(missing.map((name) => fetchPart(from, name)));
  if (from !== current) return loadMessages(...names);
  for (const part of parts) addMessages(part);
  for (const name of missing) loaded.add(name);
}

/**
 * Changes to the language that a setting leads to. Every word changes in one go, once all have
 * arrived. It rejects, and changes nothing, if they cannot be fetched.
 */
export async function useLanguage(setting: string): Promise<void> {
  const attributes = chooseLanguage(Object.keys(catalogues), setting);
  latestChoice = attributes.lang;
  const catalogue = await catalogues[attributes.lang]!();
  if (catalogue === current) return;
  const fetched = new Map<string, Messages>();
  // A set's loop also visits what a screen adds to it meanwhile.
  for (const name of needed) fetched.set(name, await fetchPart(catalogue, name));
  if (latestChoice !== attributes.lang) return;

  current = catalogue;
  for (const name of fetched.keys()) loaded.add(name);
  Object.assign(document.documentElement, attributes);
  setDirection(attributes.dir);
  replaceMessages(Object.assign({}, catalogue.default, ...fetched.values()));
}
