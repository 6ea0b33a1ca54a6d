// Simulated players of Recall. Each has a span: the load at which half of its answers are right.
import { seeded } from '../../src/engine/random.ts';
import { answerOf, rules, type State } from '../../src/games/recall/model/rules.ts';
import { loadOfNumber, secondsOf } from '../../src/games/recall/solver/load.ts';

export const spans = { small: 5, usual: 7, large: 9 };

/** The chance that the train jolts, and an answer is wrong whatever was remembered. */
const JOLT = 0.01;
/** Over about two digits either side of its span, a player goes from sure to lost. */
const SPREAD = 0.5;

/** In a growing number, a digit that has been seen n times weighs 1/√n. */
const loadOfGrowing = (number: string) =>
  [...number].reduce((sum, _, at) => sum + 1 / Math.sqrt(at + 1), 0);

const loadOf = (state: State): number =>
  loadOfNumber(state, state.deal.numbers === 'growing' ? loadOfGrowing : undefined);

/**
 * Plays a deal to its end through the rules, sitting out each showing. A span of 0 looks at nothing,
 * and types at random.
 */
export function playOut(deal, span: number, random = seeded(deal.seed, 'player', span)) {
  let state = rules.start(deal);
  let seconds = 0;
  while (!rules.outcome(state)) {
    state = rules.step(state, 'show');
    seconds += secondsOf(state);
    const chance = span && (1 - JOLT) / (1 + Math.exp((loadOf(state) - span) / SPREAD));
    const recalls = random(0, 9999) < 10_000 * chance;
    const digits = [...answerOf(state)].map((digit) => (recalls ? Number(digit) : random(0, 9)));
    for (const action of ['hide', ...digits, 'submit'] as const) state = rules.step(state, action);
  }
  return { ...rules.outcome(state), seconds };
}
