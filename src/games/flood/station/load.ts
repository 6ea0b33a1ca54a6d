import { loadMessages } from '../../../messages/load.ts';
import type { Deal } from '../rules.ts';
import { twistsOf } from './twists.ts';

/** The art and words of twists and lessons. Loaded by `prepare`, since free play has no use for them. */
export let station: typeof import('./index.ts') | undefined;

export async function prepare(deal: Deal): Promise<void> {
  if (deal.lesson || twistsOf(deal).length > 0) {
    [station] = await Promise.all([import('./index.ts'), loadMessages('floodLine')]);
  }
}
