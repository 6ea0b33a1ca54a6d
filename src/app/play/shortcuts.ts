import type { GameModule, Shortcut } from '../../ui/game-module.ts';

/** The game's own shortcut for a key, if it has one. */
export const shortcutOf = (game: GameModule, key: string): Shortcut | undefined =>
  game.shortcuts.find(({ keys }) => keys.includes(key));
