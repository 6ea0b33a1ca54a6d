/**
 * How much a showing asks of a simulated player's memory, where a plain digit is 1. The weights are
 * assumptions, chosen to follow the well-known order of the tasks' difficulty.
 */
import { keysTouch } from '../model/chunks.ts';
import { STANDARD_PACE } from '../model/deal.ts';
import type { Board } from '../model/departures.ts';
import { levelOf, type State } from '../model/rules.ts';
import { groupsOf, showingMs } from '../model/showing.ts';

const ORDER_WEIGHT = { shown: 1, sorted: 1.1, reversed: 1.3 };
/** For a number that comes ready grouped. */
const GROUPED_WEIGHT = 0.9;
/** For a showing in parts, which cannot be looked over again. */
const BEATS_WEIGHT = 1.05;
/** Added for each millisecond that a digit shows for less than at the standard pace. */
const HURRY_WEIGHT = 1 / 1500;
/** Tying a number to a picture. */
const PLACE_LOAD = 0.5;
/** Unlearning a train's first number. */
const CHANGE_LOAD = 1;

/** Seconds to tap a key, and to check an answer, see it marked and press Next. */
const PACE = { key: 0.8, between: 4 };

/** The load of some digits that are taken in as one thing. */
function loadOfPiece(piece: string): number {
  if (piece.length < 3) return piece.length;
  const digits = [...piece].map(Number);
  const step = digits[1]! - digits[0]!;
  const isRun = digits.every((digit, at) => digit === digits[0]! + at * step);
  if (isRun && Math.abs(step) <= 1) return 2;
  if (/^(19|20)\d\d$/.test(piece)) return 2.5;
  if (/^(\d+)\1$/.test(piece) || piece === digits.reverse().join('')) {
    return Math.ceil(piece.length / 2) + 0.5;
  }
  return /^1\d[0-5][05]$/.test(piece) ? 3 : piece.length;
}

/** The lightest way to cut a number into pieces. The player finds it from the digits alone. */
function loadOfDigits(number: string): number {
  const least = [0];
  for (let end = 1; end <= number.length; end++) {
    least.push(Math.min(...least.map((load, at) => load + loadOfPiece(number.slice(at, end)))));
  }
  return least.at(-1)!;
}

function loadOfPath(number: string): number {
  const keys = [...number].map(Number);
  return keys.reduce((sum, key, at) => sum + (!at || keysTouch(keys[at - 1]!, key) ? 1 : 1.4), 0);
}

/** `weigh` gives the load of the digits, before their order and grouping count. */
export function loadOfNumber(
  state: State,
  weigh = state.deal.display === 'keys' ? loadOfPath : loadOfDigits,
): number {
  const grouping = groupsOf(state).length > 1 ? GROUPED_WEIGHT : 1;
  return ORDER_WEIGHT[state.deal.order] * grouping * weigh(state.number);
}

/** A time costs less when its hour is that of the train above, or its minutes are round. */
function loadOfListing(digits: string, above = ''): number {
  if (digits.length < 4) return digits.length === 1 ? 1 : 1.7;
  const minutes = Number(digits.slice(2));
  const hourLoad = digits.slice(0, 2) === above.slice(0, 2) ? 0.2 : 1;
  return hourLoad + (minutes === 0 ? 0 : minutes % 15 ? 1.2 : 0.8);
}

/** Each question weighs as much as the whole board, but for the train that has just changed. */
function loadsOfBoard({ trains, change, asked }: Board): number[] {
  const load = trains.reduce(
    (sum, { digits }, at) => sum + PLACE_LOAD + loadOfListing(digits, trains[at - 1]?.digits),
    change ? CHANGE_LOAD : 0,
  );
  return asked.map((train) => (train === change?.train ? 0.7 * load : load));
}

/** The load of each of a turn's questions. */
export function loadsOf(state: State): number[] {
  const loads = state.board ? loadsOfBoard(state.board) : [loadOfNumber(state)];
  const { display, pace } = state.deal;
  const hurry = 1 + HURRY_WEIGHT * Math.max(0, STANDARD_PACE.digitMs - pace.digitMs);
  return loads.map((load) => load * hurry * (display === 'beats' ? BEATS_WEIGHT : 1));
}

/** How long a turn takes a player who sits out its showing. */
export const secondsOf = (state: State): number =>
  showingMs(state) / 1000 + PACE.key * levelOf(state) + PACE.between;
