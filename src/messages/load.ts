import { catalogues } from 'virtual:messages';
import { chooseLanguage } from './choose.ts';
import { setDirection } from './isolate.ts';
import { fetchWords, useCatalogue } from './parts.ts';

let latestChoice = '';

/** Changes to the language that a setting leads to. It rejects, and changes nothing, if that fails. */
export async function useLanguage(setting: string): Promise<void> {
  const attributes = chooseLanguage(Object.keys(catalogues), setting);
  latestChoice = attributes.lang;
  const catalogue = await catalogues[attributes.lang]!();
  const messages = await fetchWords(catalogue);
  if (latestChoice !== attributes.lang) return;
  Object.assign(document.documentElement, attributes);
  setDirection(attributes.dir);
  useCatalogue(catalogue, messages);
}
