import { advance } from '../../src/engine/replay.ts';
import { bugs } from './bots/bugs.ts';
import { flood } from './bots/flood.ts';
import { numbers } from './bots/numbers.ts';
import { pairs } from './bots/pairs.ts';
import { recall } from './bots/recall.ts';

export { oneOf } from './bots/one-of.ts';

/**
 * For each game, an action to try next, which the rules may refuse. A bot plays well enough to get
 * deep into a round and end it, and badly enough to meet the rules for mistakes.
 */
const bots = { flood, numbers, pairs, recall, bugs };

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
