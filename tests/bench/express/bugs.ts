// These players differ from the ladder's: a thumb takes longer to travel further, they go for a near
// pest before an urgent one, their attention lapses, and they have good and bad days.
import { swattable } from '../../../src/games/bugs/model/blows.ts';
import { goalOf, litTicks, speedOf } from '../../../src/games/bugs/model/bug.ts';
import { SECOND } from '../../../src/games/bugs/model/deal.ts';
import { bugs } from '../../../src/games/bugs/index.ts';
import { rules } from '../../../src/games/bugs/model/rules.ts';
import { hasSwatter, isOver } from '../../../src/games/bugs/model/state.ts';
import { distance } from '../../../src/games/bugs/model/table.ts';
import { afterTick } from '../../../src/games/bugs/model/tick.ts';
import { tapAt } from '../../../src/games/bugs/solver/player.ts';

export { dealPuzzle as deal } from '../../../src/games/bugs/puzzles/express.ts';
export const entry = bugs;

export const identityOf = ({ waves }) => JSON.stringify(waves);
export const outlineOf = ({ plates }) => JSON.stringify(plates);

const CROWD = 6;

function play(deal, random, tapMs: number) {
  const form = random(88, 112) / 100;
  let thumb = { x: 200, y: 450 };
  let state = rules.start(deal);
  const secondsTo = (bug) =>
    distance(bug, goalOf(state.foods, bug) ?? bug) / speedOf(deal, bug) +
    distance(bug, thumb) / 300;
  function pass(ms: number) {
    const until = state.tick + Math.max(1, Math.round((ms * SECOND) / 1000));
    while (state.tick < until && !isOver(state)) state = afterTick(state);
  }

  while (!isOver(state)) {
    const pests = swattable(state).filter((bug) => litTicks(bug) > 0);
    const [target] = pests.sort((a, b) => secondsTo(a) - secondsTo(b));
    if (!target) {
      pass(50);
      continue;
    }
    const swats = hasSwatter(state) && pests.length >= CROWD;
    const lapse = random(0, 24) ? 1 : 3;
    pass(tapMs * form * lapse * (0.5 + 0.3 * Math.log2(1 + distance(target, thumb) / 60)));
    const action = swats ? { type: 'swat' } : tapAt(state, target.id, random);
    state = (action && rules.step(state, action)) ?? state;
    thumb = state.bugs.find(({ id }) => id === target.id) ?? target;
  }
  return bugs.modeOf(deal.level).stars(rules.outcome(state));
}

export const players = [1400, 950, 640, 430, 290].map((tapMs) => ({
  name: `${tapMs} ms a tap`,
  play: (deal, random) => play(deal, random, tapMs),
}));
