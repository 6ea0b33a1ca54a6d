import type { Dealer } from '../../engine/game.ts';
import { parseSeeded } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { modes, STANDARD_PACE, type Deal, type FreeMode } from './deal.ts';
import type { State } from './rules.ts';

const climbs: Record<FreeMode, Pick<Deal, 'numbers' | 'order'>> = {
  growing: { numbers: 'growing', order: 'shown' },
  fresh: { numbers: 'new', order: 'shown' },
  backward: { numbers: 'new', order: 'reversed' },
};

function climb(name: string | undefined, seed: number, relaxed = false): Deal {
  const mode = modes.find((mode) => mode === name);
  if (!mode) throw new Refusal('pages.recall.link.mode');
  const pace = relaxed ? { leadMs: 2000, digitMs: 1400 } : STANDARD_PACE;
  return { mode, seed, relaxed, pace, display: 'grouped', ...climbs[mode] };
}

export const dealer = {
  deal: ({ mode, pace }, seed) => climb(mode, seed, pace === 'relaxed'),
  daily: (seed) => climb('fresh', seed),
  fromLink(text) {
    const { option, seed } = parseSeeded(text, 'fresh-123456');
    return climb(option, seed);
  },
  toLink: ({ mode, seed }) => `${mode}-${seed}`,
} satisfies Dealer<Deal, State>;
