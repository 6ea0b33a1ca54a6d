import type { Dealer } from '../../../engine/contract/game.ts';
import { parseSeeded } from '../../../engine/random.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Deal } from './deal.ts';
import { dealLevel, levels, type Level } from './levels.ts';
import type { State } from './state.ts';

export const findLevel = (text: string | undefined): Level | undefined =>
  levels.find((level) => level === text);

function dealOf(text: string | undefined, seed: number): Deal {
  const level = findLevel(text);
  if (!level) throw new Refusal('bugs.link.level');
  return dealLevel(level, seed);
}

export const dealer = {
  deal: ({ level, pace }, seed) => ({
    ...dealOf(level, seed),
    ...(pace === 'relaxed' && { relaxed: true }),
  }),
  daily: (seed) => dealOf('swarm', seed),
  fromLink(text) {
    const { option, seed } = parseSeeded(text, '2-123456');
    return dealOf(option, seed);
  },
  toLink: ({ level, seed }) => `${level}-${seed}`,
} satisfies Omit<Dealer<Deal, State>, 'toPuzzleLink' | 'fromPuzzleLink'>;
