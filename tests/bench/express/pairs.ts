// Players whose memories fade, where the ladder's run out of room: each tile that they see stays in mind
// for a number of turns drawn at random, and for longer each time that they see it again.
import { starsOf } from '../../../src/engine/contract/mode.ts';
import { pairs } from '../../../src/games/pairs/index.ts';
import { isOver, rules, viewOf } from '../../../src/games/pairs/model/rules.ts';
import { dealPuzzle } from '../../../src/games/pairs/puzzles/express.ts';
import { chooseTile } from '../../../src/games/pairs/solver/computer.ts';
import { upcoming } from '../../../src/games/pairs/solver/turns.ts';

/** Plays with a memory in which a tile lasts about `turns` turns that miss. */
function playFading(deal, turns, random) {
  const fadesAt = new Map();
  let misses = 0;
  function see(tile, ago = 0) {
    const lasts = (turns * random(30, 170)) / 100;
    fadesAt.set(tile, misses - ago + lasts * (fadesAt.has(tile) ? 1.3 : 1));
  }
  // A glimpse is as much to take in as a turn for every two tiles.
  deal.glimpse?.tiles.forEach((tile, at) => see(tile, at / 2));

  let state = rules.start(deal);
  function choose() {
    if (state.look) return { type: 'look' };
    const view = viewOf(state);
    const seen = view.seen.filter(({ tile }) => fadesAt.get(tile) > misses);
    return { type: 'pick', tile: chooseTile({}, { ...view, seen }, random) };
  }
  while (!isOver(state)) {
    const before = state.turns;
    state = rules.step(state, upcoming(state)?.action ?? choose());
    if (state.turns === before || !state.up.length) continue;
    misses++;
    for (const tile of state.up) see(tile);
  }
  return starsOf(pairs, { ...rules.outcome(state), variant: deal.variant });
}

export const entry = pairs;
export const deal = dealPuzzle;

export const players = [1.2, 1.8, 2.6, 3.6, 5].map((turns) => ({
  name: `Fades in ${turns} turns`,
  play: (deal, random) => playFading(deal, turns, random),
}));

export const identityOf = ({ columns, tiles }) => `${columns} ${tiles}`;
export const outlineOf = ({ columns, tiles }) => `${columns} ${tiles.map((face) => face === null)}`;
