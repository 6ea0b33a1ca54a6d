import { bugs } from './bugs.ts';
import { flood } from './flood.ts';
import { numbers } from './numbers.ts';
import { pairs } from './pairs.ts';
import { recall } from './recall.ts';

export const players = [flood, numbers, pairs, recall, bugs];

/** For what knows no game: one that waits for each move, and one that runs on a clock. */
export const twoPlayers = [flood, bugs];
