// A careless player holds 3 tiles in mind, and a careful one 8. Either takes 1.4 s over a pick, and
// waits out the glimpse, each mismatch and the computer at the app's own pace.
import { starsOf } from '../../../src/engine/mode.ts';
import { pairs } from '../../../src/games/pairs/index.ts';
import { memories, simulate } from '../../../src/games/pairs/line/simulation.ts';
import { rules } from '../../../src/games/pairs/rules.ts';
import { upcoming } from '../../../src/games/pairs/turns.ts';

const PICK_MS = 1400;

export function playStop(deal, skill: 'careless' | 'careful', random) {
  const { actions } = simulate(deal, skill === 'careful' ? memories.large : memories.small, random);
  let state = rules.start(deal);
  let ms = 0;
  for (const action of actions) {
    ms += upcoming(state)?.afterMs ?? PICK_MS;
    state = rules.step(state, action);
  }
  const stars = starsOf(pairs, { ...rules.outcome(state), variant: deal.variant });
  return { stars, seconds: ms / 1000 };
}
