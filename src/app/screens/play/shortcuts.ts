import type { BoardModule, Shortcut } from '../../../engine/contract/module.ts';

/** The game's own shortcut for a key, if it has one. */
export const shortcutOf = (game: BoardModule, key: string): Shortcut | undefined =>
  game.shortcuts.find(({ keys }) => keys.includes(key));
