/** How a number is laid out, and what is in sight at each moment of its showing. */
import { chunksOf } from './deal.ts';
import { levelOf, type State } from './rules.ts';

/** The digits, or a board's trains, from place `from` up to `to` are in sight for `ms`. */
export interface Beat {
  from: number;
  to: number;
  ms: number;
  /** The one train in sight has its new platform or time. */
  change?: true;
}

/** A train takes as long to learn as its number and this many more digits. A time counts as three. */
const DIGITS_IN_A_PLACE = 2;

/** Group sizes for a number that has no chunks of its own. */
export const inThrees = (length: number): number[] =>
  Array.from({ length: Math.ceil(length / 3) }, (_, group) => Math.min(3, length - 3 * group));

/** The sizes of the groups that the number is shown in. */
export function groupsOf(state: State): number[] {
  const { deal, turn } = state;
  if (deal.display === 'unbroken' || deal.display === 'keys') return [levelOf(state)];
  return chunksOf(deal)?.[turn]?.map(({ size }) => size) ?? inThrees(levelOf(state));
}

/** The sizes of the groups that the answer is typed in. In a set, reversed groups stay whole. */
export function answerGroupsOf(state: State): number[] {
  const groups = groupsOf(state);
  return chunksOf(state.deal) && state.deal.order === 'reversed' ? groups.reverse() : groups;
}

/** A showing that comes in parts begins with nothing in sight, so that its first part is not missed. */
function inParts(sizes: readonly number[], leadMs: number, eachMs: number): Beat[] {
  const beats = [{ from: 0, to: 0, ms: leadMs }];
  for (const size of sizes) {
    const from = beats.at(-1)!.to;
    beats.push({ from, to: from + size, ms: size * eachMs });
  }
  return beats;
}

export function beatsOf(state: State): Beat[] {
  const { board } = state;
  const { display, pace } = state.deal;
  const count = board?.trains.length ?? levelOf(state);
  const digitsEach = board ? DIGITS_IN_A_PLACE + Math.min(3, board.trains[0]!.digits.length) : 1;
  const eachMs = digitsEach * pace.digitMs;
  const sizes = board || display === 'keys' ? Array<number>(count).fill(1) : groupsOf(state);
  const beats: Beat[] =
    display === 'beats' || display === 'keys'
      ? inParts(sizes, pace.leadMs, eachMs)
      : [{ from: 0, to: count, ms: pace.leadMs + count * eachMs }];
  if (!board?.change) return beats;
  const from = board.change.train;
  return [...beats, { from, to: from + 1, ms: pace.leadMs + eachMs, change: true }];
}

export const showingMs = (state: State): number =>
  beatsOf(state).reduce((sum, { ms }) => sum + ms, 0);
