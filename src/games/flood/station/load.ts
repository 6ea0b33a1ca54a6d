import { loadMessages } from '../../../messages/load.ts';
import { WATER } from '../board.ts';
import type { Deal } from '../rules.ts';

/** The art and words of twists and lessons. Loaded by `prepare`, since free play has no use for them. */
export let station: typeof import('./index.ts') | undefined;

export async function prepare({ board, springs, tunnels, passengers, lesson }: Deal) {
  if (board.includes(WATER) || springs || tunnels || passengers || lesson) {
    [station] = await Promise.all([import('./index.ts'), loadMessages('floodLine')]);
  }
}
