import type { BoardModule, Shortcut } from '../../ui/game-module.ts';

/** The game's own shortcut for a key, if it has one. */
export const shortcutOf = (game: BoardModule, key: string): Shortcut | undefined =>
  game.shortcuts.find(({ keys }) => keys.includes(key));
