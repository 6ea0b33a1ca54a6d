import type { Dealer } from '../../engine/game.ts';
import { parseSeeded } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { modes, type Deal, type State } from './rules.ts';

function readMode(text: string | undefined): Deal['mode'] {
  const mode = modes.find((mode) => mode === text);
  if (!mode) throw new Refusal('The mode must be fresh, growing or backward.');
  return mode;
}

export const dealer = {
  deal: ({ mode, pace }, seed): Deal => ({
    mode: readMode(mode),
    seed,
    relaxed: pace === 'relaxed',
  }),
  daily: (seed): Deal => ({ mode: 'fresh', seed, relaxed: false }),
  fromLink(text): Deal {
    const { option, seed } = parseSeeded(text, 'fresh-123456');
    return { mode: readMode(option), seed, relaxed: false };
  },
  toLink: ({ mode, seed }) => `${mode}-${seed}`,
} satisfies Dealer<Deal, State>;
