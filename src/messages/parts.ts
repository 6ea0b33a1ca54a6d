// Words travel with the code that says them. The build reads each `withWords` call, and puts every
// message that the imported code can say into the part that the call names. What the page itself can
// say is in the `core` part, which is loaded before anything is shown.
import { DownloadFailed } from './download-failed.ts';
import { addMessages, replaceMessages, type Messages } from './t.ts';

type Part = { default: Messages };

/** A language's `core` part, with a loader for each of its other parts. */
export interface Catalogue extends Part {
  parts: Record<string, () => Promise<Part>>;
}

/** Undefined in Node, where the build and the tests add every message themselves. */
let current: Catalogue | undefined;
/** The parts that have been asked for, which a change of language must fetch again. */
const needed = new Set<string>();

const fetchPart = async ({ parts }: Catalogue, name: string) => (await parts[name]?.())?.default;

async function loadPart(name: string): Promise<void> {
  needed.add(name);
  const from = current;
  const part = from && (await fetchPart(from, name));
  if (from !== current) return loadPart(name);
  if (part) addMessages(part);
}

/**
 * Makes a loader that fetches code and its words side by side. Once they are here it answers in the
 * same task, so that no blank frame shows.
 */
export function withWords<Module>(part: string, load: () => Promise<Module>) {
  let loaded: Module | undefined;
  return async (): Promise<Module> => {
    try {
      return (loaded ??= (await Promise.all([load(), loadPart(part)]))[0]);
    } catch (cause) {
      throw new DownloadFailed(part, { cause });
    }
  };
}

/** Fetches the parts in use from another catalogue, and resolves to all of their messages. */
export async function fetchWords(catalogue: Catalogue): Promise<Messages> {
  const messages = { ...catalogue.default };
  // A set's loop also visits what a screen adds to it meanwhile.
  for (const name of needed) Object.assign(messages, await fetchPart(catalogue, name));
  return messages;
}

/** Changes every word in one go, and has later parts come from this catalogue. */
export function useCatalogue(catalogue: Catalogue, messages: Messages): void {
  if (catalogue === current) return;
  current = catalogue;
  replaceMessages(messages);
}
