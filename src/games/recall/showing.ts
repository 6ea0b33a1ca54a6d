/** How a number is laid out, and what is in sight at each moment of its showing. */
import { setOf } from './deal.ts';
import { levelOf, type State } from './rules.ts';

/** The digits from place `from` up to `to` are in sight for `ms`. */
export interface Beat {
  from: number;
  to: number;
  ms: number;
}

export const showingMs = (state: State): number =>
  state.deal.pace.leadMs + state.deal.pace.digitMs * levelOf(state);

/** Group sizes for a number that has no chunks of its own. */
export const inThrees = (length: number): number[] =>
  Array.from({ length: Math.ceil(length / 3) }, (_, group) => Math.min(3, length - 3 * group));

/** The sizes of the groups that the number is shown in. */
export function groupsOf(state: State): number[] {
  const { deal, turn } = state;
  if (deal.display === 'unbroken' || deal.display === 'keys') return [levelOf(state)];
  return setOf(deal)?.[turn]?.map(({ size }) => size) ?? inThrees(levelOf(state));
}

/** The sizes of the groups that the answer is typed in. In a set, reversed groups stay whole. */
export function answerGroupsOf(state: State): number[] {
  const groups = groupsOf(state);
  return setOf(state.deal) && state.deal.order === 'reversed' ? groups.reverse() : groups;
}

/** A showing that comes in parts begins with nothing in sight, so that its first part is not missed. */
export function beatsOf(state: State): Beat[] {
  const { display, pace } = state.deal;
  if (display !== 'beats' && display !== 'keys') {
    return [{ from: 0, to: levelOf(state), ms: showingMs(state) }];
  }
  const sizes = display === 'keys' ? [...state.number].map(() => 1) : groupsOf(state);
  const beats = [{ from: 0, to: 0, ms: pace.leadMs }];
  for (const size of sizes) {
    const from = beats.at(-1)!.to;
    beats.push({ from, to: from + size, ms: size * pace.digitMs });
  }
  return beats;
}
