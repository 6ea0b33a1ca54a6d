import type { GameModule } from '../../ui/game-module.ts';

/** Whether a key is one of the game's shortcuts, and not plain input such as a digit in Recall. */
export const isGameShortcut = (game: GameModule, key: string): boolean =>
  game.shortcuts.some(({ keys, input }) => !input && keys.includes(key));
