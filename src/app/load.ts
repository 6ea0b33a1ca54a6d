// Loading code on demand, together with its words.
import { loadMessages } from '../messages/load.ts';
import type { BoardModule, GameEntry, GameModule } from '../ui/game-module.ts';

/** Weak, since a loader that a component made holds all of that component, its round included. */
const loaded = new WeakMap<() => unknown, unknown>();

/**
 * Fetches a chunk and parts of the catalogue side by side. A chunk that is here already is handed
 * over in the same task, so that no blank frame shows.
 */
export async function chunk<Module>(load: () => Promise<Module>, ...parts: string[]) {
  const [module] = await Promise.all([loaded.get(load) ?? load(), loadMessages(...parts)]);
  loaded.set(load, module);
  return module as Module;
}

/** A chunk of anything but Home or a board. */
export const page = <Module>(load: () => Promise<Module>) => chunk(load, 'home', 'pages');

export const loadBoard = async (entry: GameEntry): Promise<BoardModule> =>
  (await chunk(entry.load, entry.id)).default;

/** A game with what its menu and ticket show, which a board does not wait for. */
export async function loadGame(entry: GameEntry): Promise<GameModule> {
  const [board, screens] = await Promise.all([loadBoard(entry), page(entry.loadScreens)]);
  return { ...board, ...screens.default };
}
