// A careless player holds 3 tiles in mind, and a careful one 8. Either takes 1.4 s over a pick, and
// waits out the glimpse, each mismatch and the computer at the app's own pace.
import { starsOf } from '../../../src/engine/contract/mode.ts';
import { pairs } from '../../../src/games/pairs/index.ts';
import { rules } from '../../../src/games/pairs/model/rules.ts';
import { memories, simulate } from '../../../src/games/pairs/solver/simulation.ts';

export function playStop(deal, skill: 'careless' | 'careful', random) {
  const capacity = skill === 'careful' ? memories.large : memories.small;
  const { state, seconds } = simulate(deal, capacity, random);
  const stars = starsOf(pairs, { ...rules.outcome(state), variant: deal.variant });
  return { stars, seconds };
}
