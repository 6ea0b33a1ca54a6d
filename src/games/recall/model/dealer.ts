import type { Dealer } from '../../../engine/contract/game.ts';
import { parseSeeded } from '../../../engine/random.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { modes, relax, STANDARD_PACE, type Deal, type FreeMode } from './deal.ts';
import { fromPuzzleLink, toPuzzleLink } from './puzzle-link.ts';
import type { State } from './rules.ts';

const climbs: Record<FreeMode, Pick<Deal, 'numbers' | 'order'>> = {
  growing: { numbers: 'growing', order: 'shown' },
  fresh: { numbers: 'new', order: 'shown' },
  backward: { numbers: 'new', order: 'reversed' },
};

function climb(name: string | undefined, seed: number, relaxed = false): Deal {
  const mode = modes.find((mode) => mode === name);
  if (!mode) throw new Refusal('recall.link.mode');
  const deal: Deal = {
    mode,
    seed,
    relaxed: false,
    pace: STANDARD_PACE,
    display: 'grouped',
    ...climbs[mode],
  };
  return relaxed ? relax(deal) : deal;
}

export const dealer = {
  deal: ({ mode, pace }, seed) => climb(mode, seed, pace === 'relaxed'),
  daily: (seed) => climb('fresh', seed),
  fromLink(text) {
    const { option, seed } = parseSeeded(text, 'fresh-123456');
    return climb(option, seed);
  },
  toLink: ({ mode, seed }) => `${mode}-${seed}`,
  toPuzzleLink,
  fromPuzzleLink,
  seedOf: ({ seed }) => seed,
} satisfies Dealer<Deal, State>;
