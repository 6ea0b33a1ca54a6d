// The app's own `t`, with the whole English catalogue loaded.
import { join } from 'node:path';
import { compileCatalogue, MESSAGES, readCatalogue } from '../../src/build/message-files.ts';
import { Refusal } from '../../src/engine/refusal.ts';
import { addMessages, setDirection, t } from '../../src/messages/t.ts';

export { t };

const catalogueOf = (tag) => readCatalogue(tag, join(import.meta.dirname, '../..', MESSAGES));

export const english = catalogueOf('en');

/** Makes `t` give this catalogue's words, for a page that shows them. */
export const useCatalogue = (catalogue, language = 'en') =>
  addMessages(compileCatalogue(language, catalogue));

/** Makes `t` speak one of the app's languages. */
export function speak(tag: string) {
  setDirection(tag === 'ar' ? 'rtl' : 'ltr');
  useCatalogue(catalogueOf(tag), tag);
}

useCatalogue(english);

/** What the player is told when `work` is refused. It fails if `work` is not refused. */
export async function refusalOf(work: () => unknown): Promise<string> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) return t(error.reason);
    throw error;
  }
  throw new Error('It was not refused.');
}
