import { SECOND } from '../../../src/games/bugs/model/deal.ts';
import { station } from '../../../src/games/bugs/model/modes.ts';
import { rules } from '../../../src/games/bugs/model/rules.ts';
import { simulate } from '../../../src/games/bugs/solver/player.ts';

const REACTION_MS = { careless: 700, careful: 450 };

/** Reading the screen, pressing Start and the countdown. After that the table's clock sets the pace. */
const START_SECONDS = 5;

export function playStop(deal, skill: 'careless' | 'careful', random) {
  const { state } = simulate(deal, REACTION_MS[skill], random(0, 1e6));
  return {
    stars: station.stars(rules.outcome(state)),
    seconds: START_SECONDS + state.tick / SECOND,
  };
}
