import type { GameEntry } from '../../engine/contract/entry.ts';
import { bugs } from '../../games/bugs/index.ts';
import { flood } from '../../games/flood/index.ts';
import { numbers } from '../../games/numbers/index.ts';
import { pairs } from '../../games/pairs/index.ts';
import { recall } from '../../games/recall/index.ts';

/** The stops on the line, in order. The only place where the shell names a game. */
export const catalogue: readonly GameEntry[] = [flood, numbers, pairs, recall, bugs];

export const findGame = (id: string): GameEntry | undefined =>
  catalogue.find((game) => game.id === id);
