import type { GameEntry } from '../../engine/contract/entry.ts';
import type { BoardModule, GameModule } from '../../engine/contract/module.ts';

export const loadBoard = async (entry: GameEntry): Promise<BoardModule> =>
  (await entry.load()).default;

/** A game with what its menu and ticket show, which a board does not wait for. */
export async function loadGame(entry: GameEntry): Promise<GameModule> {
  const [board, screens] = await Promise.all([loadBoard(entry), entry.loadScreens()]);
  return { ...board, ...screens.default };
}
