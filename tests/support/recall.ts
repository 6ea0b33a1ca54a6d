// Simulated players of Recall. Each has a span: the load at which half of its answers are right.
// The weights are assumptions, chosen to follow the well-known order of the tasks' difficulty.
import { seeded } from '../../src/engine/random.ts';
import { keysTouch } from '../../src/games/recall/chunks.ts';
import { answerOf, rules, type State } from '../../src/games/recall/rules.ts';
import { groupsOf, showingMs } from '../../src/games/recall/showing.ts';

export const spans = { small: 5, usual: 7, large: 9 };

/** The chance that the train jolts, and an answer is wrong whatever was remembered. */
const JOLT = 0.01;
/** Over about two digits either side of its span, a player goes from sure to lost. */
const SPREAD = 0.5;
const ORDER_WEIGHT = { shown: 1, sorted: 1.1, reversed: 1.3 };
/** For a number that comes ready grouped. */
const GROUPED_WEIGHT = 0.9;

/** The load of some digits that are taken in as one thing, where a plain digit is 1. */
function loadOfPiece(piece: string): number {
  const digits = [...piece].map(Number);
  const half = piece.length / 2;
  const steps = new Set(digits.slice(1).map((digit, at) => digit - digits[at]));
  if (piece.length < 3) return piece.length;
  if (steps.size === 1 && Math.abs([...steps][0]) <= 1) return 2;
  if (/^(19|20)\d\d$/.test(piece)) return 2.5;
  if (/^(\d+)\1$/.test(piece) || piece === [...piece].reverse().join(''))
    return Math.ceil(half) + 0.5;
  return /^1\d[0-5][05]$/.test(piece) ? 3 : piece.length;
}

/** The lightest way to cut a number into pieces. The player finds it from the digits alone. */
function loadOfDigits(number: string): number {
  const least = [0];
  for (let end = 1; end <= number.length; end++) {
    least.push(Math.min(...least.map((load, at) => load + loadOfPiece(number.slice(at, end)))));
  }
  return least.at(-1);
}

function loadOfPath(number: string): number {
  const keys = [...number].map(Number);
  return keys.reduce((sum, key, at) => sum + (!at || keysTouch(keys[at - 1], key) ? 1 : 1.4), 0);
}

/** In a growing number, a digit that has been seen n times weighs 1/√n. */
const loadOfGrowing = (number: string) =>
  [...number].reduce((sum, _, at) => sum + 1 / Math.sqrt(at + 1), 0);

function loadOf(state: State): number {
  const { deal, number } = state;
  const weight = ORDER_WEIGHT[deal.order] * (groupsOf(state).length > 1 ? GROUPED_WEIGHT : 1);
  if (deal.numbers === 'growing') return weight * loadOfGrowing(number);
  return weight * (deal.display === 'keys' ? loadOfPath(number) : loadOfDigits(number));
}

/** Seconds to tap a key, and to check an answer, see it marked and press Next. */
const PACE = { key: 0.8, between: 4 };

/**
 * Plays a deal to its end through the rules, sitting out each showing. A span of 0 looks at nothing,
 * and types at random.
 */
export function playOut(deal, span: number, random = seeded(deal.seed, 'player', span)) {
  let state = rules.start(deal);
  let seconds = 0;
  while (!rules.outcome(state)) {
    state = rules.step(state, 'show');
    seconds += showingMs(state) / 1000 + PACE.key * state.number.length + PACE.between;
    const chance = span && (1 - JOLT) / (1 + Math.exp((loadOf(state) - span) / SPREAD));
    const recalls = random(0, 9999) < 10_000 * chance;
    const digits = [...answerOf(state)].map((digit) => (recalls ? Number(digit) : random(0, 9)));
    for (const action of ['hide', ...digits, 'submit'] as const) state = rules.step(state, action);
  }
  return { ...rules.outcome(state), seconds };
}
