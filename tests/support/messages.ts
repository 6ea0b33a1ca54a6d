// The app's own `t`, with the whole English catalogue loaded.
import { compileCatalogue, readCatalogue } from '../../src/build/message-files.ts';
import { Refusal } from '../../src/engine/refusal.ts';
import { setDirection } from '../../src/messages/isolate.ts';
import { addMessages, t } from '../../src/messages/t.ts';

export { t };

export const english = readCatalogue('en');

/** Makes `t` give this catalogue's words, for a page that shows them. */
export const useCatalogue = (catalogue, language = 'en') =>
  addMessages(compileCatalogue(language, catalogue));

/** Makes `t` speak one of the app's languages. */
export function speak(tag: string) {
  setDirection(tag === 'ar' ? 'rtl' : 'ltr');
  useCatalogue(readCatalogue(tag), tag);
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
