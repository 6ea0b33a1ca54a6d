import { advance } from '../../src/engine/replay.ts';
import { pairsOf } from '../../src/games/numbers/cells.ts';
import { searches } from '../../src/games/numbers/searches.ts';
import { answerOf } from '../../src/games/recall/rules.ts';

export const oneOf = (random, items) => items[random(0, items.length - 1)];

/**
 * For each game, an action to try next, which the rules may refuse. A bot plays well enough to get
 * deep into a round and end it, and badly enough to meet the rules for mistakes.
 */
const bots = {
  flood({ deal, boards }, random) {
    const best = deal.solution[boards.length - 1];
    if (random(0, 9) === 0) return { type: 'undo' };
    if (random(0, 9) === 0) return { type: 'hint', undos: random(0, 2), colour: random(0, 5) };
    return { type: 'paint', colour: best === undefined || !random(0, 9) ? random(0, 5) : best };
  },

  numbers({ position, past, selected }, random) {
    const { cells, line } = position;
    if (!random(0, 19)) return { type: oneOf(random, ['hint', 'undo', 'fifth', 'shuffle']) };
    if (!line && !random(0, 3)) return { type: 'rewind' };
    if (line && !random(0, 19)) return { type: 'hint', line };
    const found = !line && past.length > 0 && !random(0, 3) && searches.dealLine(past.at(-1).cells);
    if (found) return { type: 'rewind', found: { index: past.length - 1, line: found } };
    const move = line && random(0, 19) ? line[0] : (pairsOf(cells, 1)[0] ?? 'generate');
    if (move === 'generate') return { type: 'generate' };
    return { type: 'pick', slot: move[Number(selected === move[0])] };
  },

  pairs({ deal: { tiles }, up }, random) {
    const twins = [...tiles.keys()].filter(
      (tile) => up.length === 1 && tiles[tile] === tiles[up[0]],
    );
    const tile = oneOf(random, twins.length && random(0, 1) ? twins : [...tiles.keys()]);
    const type = oneOf(random, ['pick', 'computer', 'hide']);
    return type === 'hide' ? { type } : { type, tile };
  },

  recall(state, random) {
    if (state.phase !== 'answering') return oneOf(random, ['show', 'hide']);
    const digit = answerOf(state)[state.typed.length];
    if (digit === undefined) return oneOf(random, ['submit', 'submit', 'delete']);
    return random(0, 99) ? Number(digit) : random(0, 9);
  },

  bugs({ bugs }, random) {
    if (!random(0, 29)) return { type: 'miss' };
    if (bugs.length > 1 && !random(0, 2)) return { type: 'squash', ids: [bugs[0].id] };
    return { type: 'wait', ticks: random(1, 20) };
  },
};

/** Lets a game's bot try this many actions, with interruptions, or fewer if the round ends. */
export function playBot(id: string, rules, start, random, tries: number) {
  const actions = [];
  let state = start;
  for (let tried = 0; tried < tries && !rules.outcome(state); tried++) {
    const action = random(0, 49) ? bots[id](state, random) : null;
    const next = advance(rules, state, action);
    if (!next) continue;
    actions.push(action);
    state = next;
  }
  return { actions, state };
}
