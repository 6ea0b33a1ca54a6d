import { loadMessages } from '../../../messages/load.ts';
import type { Deal } from '../rules.ts';
import { twistsOf } from './twists.ts';

/** The art and words of twists and lessons. `prepare` loads them, since free play has none. */
export let station: typeof import('./index.ts') | undefined;

export async function prepare(deal: Deal): Promise<void> {
  if (deal.lesson || twistsOf(deal).length > 0) {
    [station] = await Promise.all([import('./index.ts'), loadMessages('floodLine')]);
  }
}
