// Only the line and Wild swarm fetch the scenery, the lessons and the other creatures' art.
import { picnicKinds } from './creatures.ts';
import type { Deal } from './deal.ts';
import { castOf } from './waves.ts';

let wild: typeof import('./wild/index.ts') | undefined;

const isWild = (deal: Deal) =>
  deal.setting !== 'picnic' ||
  Boolean(deal.lesson ?? deal.swatter) ||
  castOf(deal).some((kind) => !picnicKinds.includes(kind));

export async function prepare(deal: Deal): Promise<void> {
  if (isWild(deal)) wild = await import('./wild/index.ts');
}

/** Undefined for a plain picnic. Any other deal must have been prepared. */
export const wildOf = (deal: Deal) => (isWild(deal) ? wild : undefined);
